/** What changes about an RFC after publication. It is joined to the document when a reply is built. */
import { findErrata } from '../catalog/errata';
import { awaitCatalog } from '../catalog/refresher';
import { findEntries } from '../catalog/rfcs';
import { findUpdaters } from '../catalog/updates';
import { attempt } from '../platform/log';
import { memoryCache } from '../platform/memory-cache';
import { warning, warnings } from '../platform/warnings';
import { HOUR, MINUTE, SECOND } from '../platform/time';
import type { DocumentId } from '../rfc/document/id';
import { fetchMetadata, type Metadata } from '../upstream/metadata';
import { factsOfDraft } from './drafts';
import { type Facts, factsMemory } from './facts-memory';
import { loaderOf } from './loader';
import { isDue } from './updaters';

/** Facts with a gap are asked for again soon. */
const INCOMPLETE_FOR = 2 * SECOND;
const METADATA_KEPT = 500;
/** RFC 2616 takes ten look-ups. This bounds the subrequests of a call that has no catalogue. */
const MAX_SUCCESSORS = 24;

export const metadataMemory = memoryCache<number, { metadata?: Metadata }>(METADATA_KEPT, HOUR);

/** Never throws: what cannot be had is a gap. Updaters that are still unread are read behind the call. */
export async function factsOf(env: Env, id: DocumentId): Promise<Facts> {
  if (id.draft) return factsOfDraft(env, id.draft);
  const rfc = Number(id.name);
  const remembered = factsMemory.get(rfc);
  if (remembered) return remembered;
  const facts = await gatherFacts(env, rfc);
  const isComplete = facts.gaps.length === 0 && facts.updaters?.every(({ updates }) => updates);
  const ttl = isComplete ? undefined : INCOMPLETE_FOR;
  factsMemory.set(rfc, facts, { ttl, size: JSON.stringify(facts).length });
  const due = facts.updaters?.filter(isDue).map((updater) => updater.rfc) ?? [];
  if (due.length > 0)
    await attempt('start reading updaters', () => loaderOf(env, id).readUpdatersSoon(rfc, due));
  return facts;
}

async function gatherFacts(env: Env, rfc: number): Promise<Facts> {
  const ready = await attempt('open catalogue', () => awaitCatalog(env));
  const [metadata, errata] = await Promise.all([
    lookUp(env, rfc),
    ready?.errata ? attempt('read errata', () => findErrata(env, rfc)) : undefined,
  ]);
  const { obsoletedBy = [], updatedBy = [] } = metadata?.entry ?? {};
  const [current, updaters] = await Promise.all([
    obsoletedBy.length > 0 ? endsOfChain(env, obsoletedBy) : undefined,
    updatedBy.length > 0 ? attempt('read updates', () => findUpdaters(env, rfc, updatedBy)) : [],
  ]);
  const gaps = warnings(
    !metadata &&
      warning(
        'standing_unknown',
        'Its status and successors are not known: the index is out of reach, or does not list it.',
      ),
    metadata?.hasSuccessors === false &&
      warning(
        'standing_unknown',
        'Whether it was replaced or updated is not known: the index is out of reach.',
      ),
    obsoletedBy.length > 0 &&
      !current &&
      warning('standing_unknown', 'Its chain of successors could not be followed to its end.'),
    !errata &&
      warning(
        'errata_unknown',
        `Errata are not yet known: ${ready ? 'their list has not been loaded' : 'the catalogue is out of reach'}.`,
      ),
  );
  return {
    entry: metadata?.entry,
    current,
    errata,
    updaters,
    isSuccessionUnknown: !metadata?.hasSuccessors,
    gaps,
  };
}

/** The catalogue; before its first refresh, or for an RFC published since the last, the upstream. */
async function lookUp(env: Env, rfc: number): Promise<Metadata | undefined> {
  const [entry] = (await attempt('read index', () => findEntries(env, [rfc]))) ?? [];
  if (entry) return { entry, hasSuccessors: true };
  const remembered = metadataMemory.get(rfc);
  if (remembered) return remembered.metadata;
  const metadata = await fetchMetadata(env, rfc);
  // A gap is kept too, briefly: calls on a cached RFC are not cold loads, and must not reach the upstream each time.
  metadataMemory.set(rfc, { metadata }, { ttl: metadata?.hasSuccessors ? HOUR : MINUTE });
  return metadata;
}

async function endsOfChain(env: Env, successors: number[]): Promise<number[] | undefined> {
  const ends: number[] = [];
  // A Set visits what is added while it is walked, and each number once.
  const chain = new Set(successors);
  for (const rfc of chain) {
    const metadata = chain.size <= MAX_SUCCESSORS ? await lookUp(env, rfc) : undefined;
    if (!metadata?.hasSuccessors) return undefined;
    if (metadata.entry.obsoletedBy.length === 0) ends.push(rfc);
    for (const next of metadata.entry.obsoletedBy) chain.add(next);
  }
  return ends.sort((a, b) => a - b);
}
