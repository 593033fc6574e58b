/** Documents for the tests of pure code, which run in plain Node. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { bestFormat, readDocument } from '../../scripts/support/corpus';
import type { Document } from '../../src/rfc/document/document';
import { documentId, fileName } from '../../src/rfc/document/id';
import type { Format } from '../../src/rfc/document/model';

const corpus = process.env.RFC_CORPUS ?? '';

/** Reads what `xmlRfc` or `textRfc` of ./documents made: `readFixture({ xml })`, `readFixture({ text })`. */
export function readFixture(fixture: { xml?: string; text?: string; number?: number }): Document {
  const { xml, text, number = 20000 } = fixture;
  const source = xml ?? text?.replace('Comments: 20000', `Comments: ${String(number).padEnd(5)}`);
  return readDocument(documentId(number), xml ? 'xml' : 'text', new TextEncoder().encode(source));
}

/** Tests on real RFCs, from the folder that RFC_CORPUS names. Read them inside a test, not while it is declared. */
export function describeCorpus(name: string, tests: () => void) {
  if (corpus) describe(name, tests);
  else describe.skip(`${name} (skipped: RFC_CORPUS is not set)`, tests);
}

/** Any file of the corpus: "errata.json", "rfc793.txt". */
export function corpusFile(name: string): Uint8Array {
  return readFileSync(join(corpus, name));
}

const documents = new Map<string, Document>();

/** A real RFC, by default in the format that the server would read. All tests share it, so none may change it. */
export function readRfc(rfc: number, format: Format = bestFormat(corpus, rfc)): Document {
  const id = documentId(rfc);
  const name = fileName(id, format);
  if (!documents.has(name)) documents.set(name, readDocument(id, format, corpusFile(name)));
  return documents.get(name);
}
