/** An RFC's front page, completed from the index. */
import { z } from 'zod';
import { CATEGORIES, type FrontPage, STREAMS } from '../rfc/document/model';
import { type OpenRfc, titleOf } from './open-rfc';
import { shorten } from './paging';

/** A text RFC without headings after "Abstract" has all of its body there. */
const MAX_ABSTRACT_CHARACTERS = 6000;

const CATEGORY_OF_STATUS: Record<string, FrontPage['category']> = {
  'INTERNET STANDARD': 'std',
  'DRAFT STANDARD': 'std',
  'PROPOSED STANDARD': 'std',
  'BEST CURRENT PRACTICE': 'bcp',
  INFORMATIONAL: 'info',
  EXPERIMENTAL: 'exp',
  HISTORIC: 'historic',
};

export const METADATA = z.object({
  title: z.string(),
  docName: z.string().optional(),
  number: z.number(),
  date: z.string().optional(),
  category: z.enum(CATEGORIES).optional(),
  stream: z.enum(STREAMS).optional(),
  abstract: z.string().optional(),
  authors: z
    .array(
      z.object({
        fullname: z.string(),
        role: z.literal('editor').optional(),
        organization: z.string().optional(),
      }),
    )
    .optional(),
});
type Metadata = z.infer<typeof METADATA>;

export function presentMetadata(rfc: OpenRfc, includeAuthors = false): Metadata {
  const { front, format, number } = rfc.document;
  const { entry } = rfc.facts;
  const listedAuthors = entry?.authors.map((fullname) => ({ fullname }));
  const abstract = front.abstract ?? entry?.abstract;
  return {
    title: titleOf(rfc),
    docName: front.docName ?? entry?.draft,
    number,
    date: format === 'xml' ? (front.date ?? entry?.date) : (entry?.date ?? front.date),
    // The category that it was published in, where it says; `_standing` has today's status.
    category: front.category ?? CATEGORY_OF_STATUS[entry?.status ?? ''],
    stream: front.stream ?? entry?.stream,
    abstract: abstract && shorten(abstract, MAX_ABSTRACT_CHARACTERS),
    authors: includeAuthors ? (front.authors?.length ? front.authors : listedAuthors) : undefined,
  };
}

export function noteOnUnknown(metadata: Metadata, { facts }: OpenRfc): string | undefined {
  const unknown = (['date', 'category', 'stream'] as const).filter((field) => !metadata[field]);
  const reason = facts.entry
    ? 'neither the RFC nor the index gives one'
    : 'the RFC gives none, and the index is out of reach';
  return unknown.length > 0 ? `Left out, since ${reason}: ${unknown.join(', ')}.` : undefined;
}
