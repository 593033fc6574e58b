/** A document's front page, completed from the index. */
import { z } from 'zod';
import { type MaybeWarning, warning } from '../platform/warnings';
import { CATEGORIES, type FrontPage, STREAMS } from '../rfc/document/model';
import { shorten } from '../rfc/support/shorten';
import { DOCUMENT_NAME, type OpenDocument } from './open-document';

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
  number: DOCUMENT_NAME,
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
type DocumentMetadata = z.infer<typeof METADATA>;

export function describeMetadata(open: OpenDocument, includeAuthors = false): DocumentMetadata {
  const { front, format, id } = open.document;
  const { entry } = open.facts;
  const listedAuthors = entry?.authors.map((fullname) => ({ fullname }));
  const abstract = front.abstract ?? entry?.abstract;
  return {
    title: open.title,
    docName: id.draft ? id.label : (front.docName ?? entry?.draft),
    number: id.name,
    date: format === 'xml' ? (front.date ?? entry?.date) : (entry?.date ?? front.date),
    // The category that it was published in, where it says; `_standing` has today's status.
    category: front.category ?? CATEGORY_OF_STATUS[entry?.status ?? ''],
    stream: front.stream ?? entry?.stream,
    abstract: abstract && shorten(abstract, MAX_ABSTRACT_CHARACTERS),
    authors: includeAuthors ? (front.authors?.length ? front.authors : listedAuthors) : undefined,
  };
}

export function metadataWarning(metadata: DocumentMetadata, { document, facts }: OpenDocument): MaybeWarning {
  // A draft gets its category and stream when it is published.
  if (document.id.draft) return undefined;
  const unknown = (['date', 'category', 'stream'] as const).filter((field) => !metadata[field]);
  const reason = facts.entry
    ? 'neither the RFC nor the index gives one'
    : 'the RFC gives none, and the index is out of reach';
  return (
    unknown.length > 0 && warning('metadata_missing', `Left out, since ${reason}: ${unknown.join(', ')}.`)
  );
}
