/** Search results as a reply has them. */
import { z } from 'zod';
import type { Found } from '../catalog/search/order';
import { LEVELS } from '../rfc/document/document';
import type { Passage } from '../rfc/answer/search/passages';
import type { Weighted } from '../rfc/answer/search/relevance';
import { requirementSnippet, snippetOf } from '../rfc/answer/search/snippet';
import { beyondTitle } from '../rfc/answer/search/titles';
import { documentId } from '../rfc/document/id';
import { jsonSize, MAX_REPLY_CHARACTERS } from './paging';

/** For the coverage, the standing and the notes. */
const RESERVED_CHARACTERS = 4000;

export const RESULT = z.object({
  rfc: z.number(),
  title: z.string(),
  status: z.string(),
  obsoletedBy: z.array(z.number()).optional(),
  section: z.string().optional(),
  sectionTitle: z.string().optional(),
  id: z.string().optional().describe('Of the requirement, when level was given'),
  level: z.enum(LEVELS).optional(),
  snippet: z.string().describe('The exact words; […] marks a gap'),
  url: z.string(),
});
type Result = z.infer<typeof RESULT>;
type About = Pick<Result, 'rfc' | 'title' | 'status' | 'obsoletedBy'>;

export function presentFound(weighted: Weighted, { candidate, passage }: Found): Result {
  const { rfc, title, status, obsoletedBy, abstract } = candidate;
  const about = { rfc, title, status, obsoletedBy: obsoletedBy.length > 0 ? obsoletedBy : undefined };
  const weights = beyondTitle(weighted, title) ?? weighted;
  if (passage) return presentPassage(weights, about, passage);
  return { ...about, snippet: snippetOf(weights, abstract || title), url: documentId(rfc).url() };
}

export function presentPassage(weighted: Weighted, about: About, passage: Passage): Result {
  const { section, heading, id, level, text, url } = passage;
  const snippet = id ? requirementSnippet(text) : snippetOf(weighted, text || heading);
  return { ...about, section, sectionTitle: heading, id, level, snippet, url };
}

/** The results that one reply can hold, with a note if that is not all. */
export function fitted(all: Result[]): { results: Result[]; note: string | false } {
  let room = MAX_REPLY_CHARACTERS - RESERVED_CHARACTERS;
  const results = all.filter((result) => (room -= jsonSize(result)) >= 0);
  return { results, note: results.length < all.length && `Only ${results.length} results fit in the reply.` };
}
