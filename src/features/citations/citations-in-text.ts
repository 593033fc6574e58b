/** Every citation in some code or prose, checked. */
import { z } from 'zod';
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import type { Warning } from '../../platform/warnings';
import { findCitations } from '../../rfc/citations/finder/find';
import { CHECKED_CITATION, VERDICTS } from '../../rfc/citations/checked';
import { checkWrittenCitations } from './written-citations';

/** In any script and with any escapes, that much fits in a request. */
export const MAX_TEXT_CHARACTERS = 50_000;
/** A caller's allowance of cold loads for a minute. */
export const MAX_CITED_RFCS = 40;

export const CITATION_IN_TEXT = z.object({ line: z.number(), ...CHECKED_CITATION.shape });
export type CitationInText = z.infer<typeof CITATION_IN_TEXT>;

export interface CitationsInText {
  /** In the order of the text, without those whose RFC is out of reach. */
  citations: CitationInText[];
  stats: Record<(typeof VERDICTS)[number] | 'obsolete' | 'unchecked', number>;
  warnings: Warning[];
}

export async function checkCitationsIn(library: Library, text: string): Promise<CitationsInText> {
  const found = findCitations(text);
  const written = found.map((each) => each.written);
  const rfcs = new Set(written.map(({ rfc }) => rfc)).size;
  if (rfcs > MAX_CITED_RFCS) {
    throw new Refusal(
      'bad_argument',
      `The text cites ${rfcs} different RFCs; the limit is ${MAX_CITED_RFCS}. Check it in parts.`,
    );
  }
  const { results, warnings } = await checkWrittenCitations(library, written);
  const citations = found.flatMap(({ line }, at) => (results[at] ? [{ line, ...results[at] }] : []));
  const stats = { ok: 0, no_such_rfc: 0, no_such_section: 0, misquoted: 0, elsewhere: 0, obsolete: 0 };
  for (const { verdict, obsoletedBy } of citations) {
    stats[verdict]++;
    if (obsoletedBy) stats.obsolete++;
  }
  return { citations, stats: { ...stats, unchecked: found.length - citations.length }, warnings };
}
