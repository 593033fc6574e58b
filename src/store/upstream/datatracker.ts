/** The Datatracker's API: a document's stream and level, and who cites whom. */
import { z } from 'zod';
import { rfcNumbers } from './index-entry';
import { fetchJson, UpstreamError } from './request';

export const DATATRACKER = 'https://datatracker.ietf.org';
const ROWS_PER_PAGE = 1000;
/** The most cited RFC has about 7,000 rows. */
const MAX_PAGES = 12;

export const RELATIONSHIPS = ['refnorm', 'refinfo'] as const;

/** The last two are references of RFCs with one list, which does not say that any is normative. */
const TRACKED_KINDS = [...RELATIONSHIPS, 'refold', 'refunk'];

/** One RFC's reference to another. */
export interface Citation<Source = number> {
  source: Source;
  target: number;
  relationship: (typeof RELATIONSHIPS)[number];
  /** The Datatracker does not know its kind. */
  unclassified?: true;
}

/** "/api/v1/name/streamname/ietf/" gives "ietf". */
const slug = z
  .string()
  .nullish()
  .transform((uri) => uri?.split('/').at(-2) ?? '');

export const TRACKED_DOCUMENT = z.object({
  title: z.string(),
  abstract: z.string().nullish(),
  stream: slug,
  std_level: slug,
});
export const RELATED = z.object({
  meta: z.object({ next: z.string().nullable() }),
  objects: z.array(z.object({ source: slug, target: slug, relationship: slug })),
});

/** Every citation that has this RFC at the given end. Throws rather than give a part of them. */
export async function fetchCitations(env: Env, end: 'source' | 'target', rfc: number): Promise<Citation[]> {
  const ofKind = async (kind: string): Promise<Citation[]> => {
    const citations: Citation[] = [];
    const relationship = kind === 'refnorm' ? kind : 'refinfo';
    const unclassified = kind !== relationship || undefined;
    const filter = `${end}__name=rfc${rfc}&relationship__slug=${kind}&source__type=rfc`;
    for (let page = 0, offset = 0; page < MAX_PAGES; page++) {
      const path = `/api/v1/doc/relateddocument/?${filter}&order_by=id&limit=${ROWS_PER_PAGE}&offset=${offset}&format=json`;
      const reply = await fetchJson(env, DATATRACKER + path, RELATED);
      if (!reply) throw new UpstreamError('the Datatracker has no list of citations here');
      for (const row of reply.objects) {
        const [source, target] = rfcNumbers([row.source, row.target]);
        // The API ignores a filter that it does not know, so each row is checked again.
        if (source && target && row.relationship === kind && { source, target }[end] === rfc)
          citations.push({ source, target, relationship, unclassified });
      }
      if (!reply.meta.next) return citations;
      offset += reply.objects.length;
    }
    throw new UpstreamError(`the Datatracker lists more than ${MAX_PAGES} pages of citations`);
  };
  return (await Promise.all(TRACKED_KINDS.map(ofKind))).flat();
}
