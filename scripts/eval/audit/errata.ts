/** Do verified errata land on the right requirement? Judged from the published text, not by the code that places them. */
import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, itemTexts } from '../../../src/rfc/document/document';
import type { Erratum } from '../../../src/rfc/document/erratum';
import { ErrataPlacer } from '../../../src/rfc/errata/place';
import { readErrataJson } from '../../../src/store/upstream/errata-json';

const KEYWORD = /(?<![\w"-])(?:MUST|SHALL|SHOULD|RECOMMENDED|REQUIRED|MAY|OPTIONAL)(?![\w"-])/g;
// ASN.1's OPTIONAL is syntax, so there is no requirement to land on: "tag [0] INTEGER OPTIONAL,"
const ASN1 = /::=|\bOPTIONAL\s*(?:,|\}|--)|\[\d+\].*OPTIONAL/;
const FURNITURE = /^.*\[Page \d+\]\s*$|^RFC \d+ .* \d{4}\s*$/gm;
/** The letters on one side of a keyword that tell its sentence from others. */
const SIDE_LETTERS = 12;

export interface ErrataCheck {
  eligible: number;
  landed: number;
  misses: string[];
}

export async function loadErrata(folder: string): Promise<Map<number, Erratum[]>> {
  const byRfc = new Map<number, Erratum[]>();
  const path = join(folder, 'errata.json');
  if (!existsSync(path)) return byRfc;
  for await (const erratum of readErrataJson(createReadStream(path))) {
    byRfc.set(erratum.rfc, [...(byRfc.get(erratum.rfc) ?? []), erratum]);
  }
  return byRfc;
}

function bare(text: string): string {
  return text.replace(/[^a-z0-9]/gi, '');
}

/** Each keyword of a passage with the letters before it, and with those after it. */
function keywordsInContext(passage: string): string[] {
  return [...passage.matchAll(KEYWORD)].flatMap(({ 0: keyword, index }) => [
    bare(passage.slice(0, index)).slice(-SIDE_LETTERS) + keyword,
    keyword + bare(passage.slice(index + keyword.length)).slice(0, SIDE_LETTERS),
  ]);
}

/**
 * Eligible: verified, with an original text that stands in the RFC and holds a keyword. Landed: one of its
 * requirementIds is a sentence that holds one of those keywords, with the words beside it.
 */
export function checkErrata(document: Document, publishedText: string, errata: Erratum[]): ErrataCheck {
  const candidates = errata.filter(
    ({ status, original }) => status === 'verified' && original.search(KEYWORD) >= 0 && !ASN1.test(original),
  );
  const published = candidates.length > 0 ? bare(publishedText.replace(FURNITURE, '')) : '';
  const eligible = candidates.filter(({ original }) => published.includes(bare(original)));
  const misses = eligible
    .map(new ErrataPlacer(document).place)
    .filter(({ original, touched }) => {
      const sentences = touched.map(({ text, items }) => bare([text, ...itemTexts(items)].join('')));
      return !keywordsInContext(original).some((words) =>
        sentences.some((sentence) => sentence.includes(words)),
      );
    })
    .map(({ id }) => `erratum ${id}`);
  return { eligible: eligible.length, landed: eligible.length - misses.length, misses };
}
