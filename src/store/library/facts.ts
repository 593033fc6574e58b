/** What changes about an RFC after publication. It is joined to the document when a reply is built. */
import { refreshIfDue } from '../catalog/refresher';
import { type CatalogRecord, findCatalogRecord } from '../catalog/record';
import { followSuccessors } from '../catalog/successors';
import { findUpdaters } from '../catalog/updates';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { warning, warnings } from '../../platform/warnings';
import { HOUR, MINUTE, SECOND } from '../../platform/time';
import type { DocumentId } from '../../rfc/document/id';
import type { IndexEntry } from '../upstream/index-entry';
import { fetchMetadata, type UpstreamMetadata } from '../upstream/metadata';
import { factsOfDraft } from './drafts';
import { type Facts, factsMemory } from './facts-memory';
import { askLoader } from './loader';
import { isDue } from './updaters';

/** Facts with a gap are asked for again soon. */
const INCOMPLETE_FOR = 2 * SECOND;
/** A query takes milliseconds, unless D1 is busy with others. */
const QUERY_TIMEOUT = 3 * SECOND;
/** For an entry from the upstream, and the warnings. */
const LEAST_SIZE = 2000;
/** RFC 2616 takes ten look-ups. This bounds the subrequests of a call that has no catalogue. */
const MAX_SUCCESSORS = 24;

const metadataMemory = new MemoryCache<number, { metadata?: UpstreamMetadata }>(HOUR);

/** The catalogue's part of the facts. Asked for beside the document, it costs no round trip of its own. */
export async function recordAhead(
  env: Env,
  { rfc }: DocumentId,
): Promise<{ record?: CatalogRecord } | undefined> {
  return rfc && !factsMemory.has(rfc) ? { record: await readRecord(env, rfc) } : undefined;
}

function readRecord(env: Env, rfc: number): Promise<CatalogRecord | undefined> {
  return ifAvailable('read catalogue', () => findCatalogRecord(env, rfc), QUERY_TIMEOUT);
}

/** What cannot be fetched is a gap. Updaters that are still unread are read in the background. */
export async function factsOf(env: Env, id: DocumentId, ahead?: { record?: CatalogRecord }): Promise<Facts> {
  if (id.draft) return factsOfDraft(env, id.draft);
  const rfc = Number(id.name);
  const remembered = factsMemory.get(rfc);
  if (remembered) return remembered;
  let record = ahead ? ahead.record : await readRecord(env, rfc);
  if (record && (await refreshIfDue(env, ['index', 'errata'], record.listings)))
    record = await readRecord(env, rfc);
  const facts = await gatherFacts(env, rfc, record);
  const isComplete = facts.gaps.length === 0 && facts.updaters?.every(({ updates }) => updates);
  const ttl = isComplete ? undefined : INCOMPLETE_FOR;
  factsMemory.set(rfc, facts, { ttl, size: LEAST_SIZE + (record?.size ?? 0) });
  const due = facts.updaters?.filter(isDue).map((updater) => updater.rfc) ?? [];
  if (due.length > 0)
    await ifAvailable('start reading updaters', () =>
      askLoader(env, id, (loader) => loader.readUpdatersSoon(rfc, due)),
    );
  return facts;
}

async function gatherFacts(env: Env, rfc: number, record: CatalogRecord | undefined): Promise<Facts> {
  const entries = record?.entries ?? [];
  const metadata = await lookUp(env, rfc, entries);
  const errata = record?.listings.some(({ name }) => name === 'errata') ? record.errata : undefined;
  const { obsoletedBy = [], updatedBy = [] } = metadata?.entry ?? {};
  // Before the index lists an RFC, only the upstream names its updaters.
  const isListed = entries.some(({ number }) => number === rfc);
  const [current, updaters] = await Promise.all([
    obsoletedBy.length > 0 ? currentOf(env, rfc, entries) : undefined,
    isListed || updatedBy.length === 0
      ? (record?.updaters ?? [])
      : record && ifAvailable('read updates', () => findUpdaters(env, rfc, updatedBy), QUERY_TIMEOUT),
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
        `Errata are not yet known: ${record ? 'their list has not been loaded' : 'the catalogue is out of reach'}.`,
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
async function lookUp(env: Env, rfc: number, listed: IndexEntry[]): Promise<UpstreamMetadata | undefined> {
  const entry = listed.find(({ number }) => number === rfc);
  if (entry) return { entry, hasSuccessors: true };
  const remembered = metadataMemory.get(rfc);
  if (remembered) return remembered.metadata;
  const metadata = await fetchMetadata(env, rfc);
  // A gap is kept too, briefly: calls on a cached RFC are not cold loads, and must not reach the upstream each time.
  metadataMemory.set(rfc, { metadata }, { ttl: metadata?.hasSuccessors ? HOUR : MINUTE });
  return metadata;
}

async function currentOf(env: Env, rfc: number, listed: IndexEntry[]): Promise<number[] | undefined> {
  let lookUps = 0;
  const successors = await followSuccessors(rfc, async (each) => {
    const metadata = lookUps++ <= MAX_SUCCESSORS ? await lookUp(env, each, listed) : undefined;
    return metadata?.hasSuccessors ? metadata.entry.obsoletedBy : undefined;
  });
  return successors?.current;
}
