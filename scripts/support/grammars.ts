/** Grammars from a folder of RFCs, followed as the server follows them, but without errata. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { follow } from '../../src/rfc/grammar/follow';
import type { Absence } from '../../src/rfc/grammar/look-up';
import type { Matcher } from '../../src/rfc/grammar/match';
import { type GrammarSource, sourceOf } from '../../src/rfc/grammar/source';
import { documentId } from '../../src/rfc/document/id';
import { findGrammar } from '../../src/rfc/grammar/extract/find';
import { decode } from '../../src/rfc/read/decode';
import { readTextWithLines } from '../../src/rfc/read/text/read';
import { readXml } from '../../src/rfc/read/xml/read';
import { bestFormat, hasRfc, rfcBytes } from './corpus';

export class Grammars {
  readonly #sources = new Map<number, GrammarSource | Absence>();
  readonly #entries: Map<number, string>;

  constructor(private readonly folder: string) {
    const index = join(folder, 'rfc-index.txt');
    const entries = existsSync(index) ? readFileSync(index, 'utf8').split(/\n\r?\n/) : [];
    this.#entries = new Map(entries.map((entry) => [parseInt(entry), entry.replace(/\s+/g, ' ')]));
  }

  source(rfc: number): GrammarSource | Absence {
    const source = this.#sources.get(rfc) ?? this.#read(rfc);
    this.#sources.set(rfc, source);
    return source;
  }

  #read(rfc: number): GrammarSource | Absence {
    const [id, format] = [documentId(rfc), bestFormat(this.folder, rfc)];
    if (!hasRfc(this.folder, rfc, format)) return 'unpublished';
    const text = decode(id, format, rfcBytes(this.folder, rfc, format));
    const { parsed, sectionLines } =
      format === 'xml' ? { parsed: readXml(text), sectionLines: undefined } : readTextWithLines(text);
    const related = (verb: string): number[] =>
      (new RegExp(`\\(${verb} RFC[^)]*`).exec(this.#entries.get(rfc) ?? '')?.[0].match(/\d+/g) ?? []).map(
        Number,
      );
    const grammar = findGrammar(parsed, sectionLines);
    // A copy, since a slice of a string keeps the whole file in memory.
    const kept = structuredClone({
      grammar,
      references: parsed.references,
      sections:
        grammar.definitions.length > 0 ? parsed.sections.map((section) => ({ ...section, blocks: [] })) : [],
    });
    return sourceOf({ id, ...kept }, { updates: related('Updates'), obsoletes: related('Obsoletes') });
  }

  matcher(rfc: number, names: string[]): Promise<Matcher> {
    const source = this.source(rfc);
    if (typeof source === 'string') throw new Error(`${this.folder} does not hold RFC ${rfc}.`);
    return follow({ source, names }, (rfcs) => Promise.resolve(rfcs.map((each) => this.source(each))));
  }
}
