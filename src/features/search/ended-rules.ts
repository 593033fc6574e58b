/** Marks the results that quote a rule which is no longer in force. */
import { z } from 'zod';
import { ifAvailable } from '../../platform/availability';
import { documentId } from '../../rfc/document/id';
import { letters } from '../../rfc/language/wording';
import { findEntries } from '../../store/catalog/rfcs';
import { searchMemory } from '../../store/catalog/search/memory';
import { factsOf } from '../../store/library/facts';
import type { Library } from '../../store/library/library';
import { endedBy, UPDATE, updatesIn } from '../updates/updates';

export const ENDED = z.object({
  inForce: z.literal(false).optional().describe('A later RFC ended a rule in the snippet'),
  updatedBy: z
    .array(UPDATE.pick({ rfc: true, section: true, url: true }))
    .optional()
    .describe('Where it did'),
});

type Result = z.infer<typeof ENDED> & { rfc: number | string; section?: string; snippet: string };

export async function withEndedRules<Hit extends Result>(
  { env, wait }: Library,
  results: Hit[],
): Promise<Hit[]> {
  const rfcs = results.flatMap(({ rfc, section }) => (section && typeof rfc === 'number' ? rfc : []));
  const updatesOf = async (rfc: number) =>
    [rfc, updatesIn(await factsOf(env, documentId(rfc), { needs: 'updaters', wait }))] as const;
  const updated = new Map(await Promise.all((await findUpdated(env, rfcs)).map(updatesOf)));
  return results.map((result) => {
    const snippet = letters(result.snippet);
    const ending = updated
      .get(Number(result.rfc))
      ?.find(
        (update) =>
          update.affects.includes(result.section ?? '') &&
          endedBy(update).some((rule) => snippet.includes(rule.letters)),
      );
    if (!ending) return result;
    const { rfc, section, url } = ending;
    return { ...result, inForce: false, updatedBy: [{ rfc, section, url }] };
  });
}

/** Those that a later RFC updates. It is remembered, so that a repeated search needs no query. */
async function findUpdated(env: Env, rfcs: number[]): Promise<number[]> {
  const key = `updated ${rfcs.join()}`;
  const known = rfcs.length > 0 ? (searchMemory.get(key) as number[] | undefined) : [];
  if (known) return known;
  const entries = await ifAvailable('read updaters', () => findEntries(env, rfcs));
  const updated = entries?.flatMap(({ number, updatedBy }) => (updatedBy.length > 0 ? number : []));
  if (updated && entries?.length) searchMemory.set(key, updated);
  return updated ?? [];
}
