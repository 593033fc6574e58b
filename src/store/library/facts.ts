/** What changes about an RFC after publication. It is joined to the document when a reply is built. */
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { HOUR, MINUTE, SECOND } from '../../platform/time';
import { Wait } from '../../platform/wait';
import { type Warning, warning, warnings } from '../../platform/warnings';
import type { Draft } from '../../rfc/document/draft';
import type { Erratum } from '../../rfc/document/erratum';
import type { DocumentId } from '../../rfc/document/id';
import { derived } from '../../rfc/support/derived';
import { type CatalogRecord, findCatalogRecord } from '../catalog/record';
import { refreshIfDue } from '../catalog/refresher';
import { followSuccessors } from '../catalog/successors';
import { findUpdaters, type Updater } from '../catalog/updates';
import type { IndexEntry } from '../upstream/index-entry';
import { fetchMetadata, type UpstreamMetadata } from '../upstream/metadata';
import { type DraftLookup, lookUpDraft } from './drafts';
import { askLoader } from './loader';
import { isDue } from './updaters';

/** Facts with a gap are asked for again soon. */
const INCOMPLETE_FOR = 2 * SECOND;
/** A query takes milliseconds, unless D1 is busy with others. */
const QUERY_TIMEOUT = { nothing: 3 * SECOND, catalog: 10 * SECOND, updaters: 10 * SECOND };
/** For an entry from the upstream, and the warnings. */
const LEAST_SIZE = 2000;
/** RFC 2616 takes ten look-ups. This bounds the subrequests of a call that has no catalogue. */
const MAX_SUCCESSORS = 24;

export interface Facts {
  entry?: IndexEntry;
  /** For an Internet-Draft, in the place of an entry. */
  draft?: Draft;
  /** Where its chain of successors ends; absent when it has none, or the chain could not be followed. */
  current?: number[];
  /** The whole chain, as far as the catalogue has it. */
  successors?: IndexEntry[];
  /** Absent when they are not known. */
  errata?: Erratum[];
  /** The RFCs that update it, with what they change. Absent when the catalogue is out of reach. */
  updaters?: Updater[];
  /** Not even whether any RFC replaces or updates it is known. */
  isSuccessionUnknown?: boolean;
  /** What is not known, and why. */
  gaps: Warning[];
}

/** What a call waits for, each with those before it. The catalogue has status, successors and errata. */
const NEEDS = ['nothing', 'catalog', 'updaters'] as const;
export type Needs = (typeof NEEDS)[number];

interface FactsOptions {
  needs?: Needs;
  wait?: Wait;
  /** The document, while it loads. The catalogue is read beside it. */
  beside?: Promise<unknown>;
  /** If the catalogue has to be read, the updaters' own rules come with the rest. */
  withRules?: boolean;
}

/** `serves` is the most that a call may need and still use them. */
export const factsMemory = new MemoryCache<number, { facts: Facts; serves: Needs }>(5 * MINUTE);
const metadataMemory = new MemoryCache<number, { metadata?: UpstreamMetadata }>(HOUR);

/** No erratum and no later RFC's change can be missing from them. */
export function isComplete({ errata, updaters, isSuccessionUnknown }: Facts): boolean {
  return Boolean(errata && !isSuccessionUnknown && updaters?.every(({ updates }) => updates));
}

/** What cannot be had in time is a gap. */
export async function factsOf(
  env: Env,
  id: DocumentId,
  { needs = 'catalog', wait = new Wait(), beside, withRules }: FactsOptions = {},
): Promise<Facts> {
  if (id.draft) {
    await beside;
    return factsOfDraft(await lookUpDraft(env, id.draft.name));
  }
  const rfc = Number(id.name);
  const remembered = factsMemory.get(rfc);
  if (remembered && NEEDS.indexOf(remembered.serves) >= NEEDS.indexOf(needs)) return remembered.facts;

  const read = (): Promise<CatalogRecord | undefined> =>
    ifAvailable('read catalogue', () => findCatalogRecord(env, rfc, withRules), QUERY_TIMEOUT[needs]);
  let record = await read();
  if (
    record &&
    (await refreshIfDue(env, ['index', 'errata'], record.listings, needs === 'nothing' ? undefined : wait))
  )
    record = await read();
  // A number that was never issued must not cost a question upstream.
  await beside;
  let facts = await gatherFacts(env, rfc, record);
  const due = facts.updaters?.filter(isDue).map((updater) => updater.rfc) ?? [];
  if (needs === 'updaters' && due.length > 0) {
    const reading = ifAvailable('read updaters', () =>
      askLoader(env, id, (loader) => loader.readUpdaters(rfc, due)),
    );
    await wait.for(`the RFCs that update ${id.label}`, reading);
    record = await read();
    facts = await gatherFacts(env, rfc, record);
  }

  const isFinal = isComplete(facts) && facts.gaps.length === 0 && !facts.updaters?.some(isDue);
  // After a failure, calls like this one are spared the same attempt. After a wait that ran out, they wait on.
  const serves = isFinal ? 'updaters' : wait.unfinished.size > 0 ? 'nothing' : needs;
  // Updaters that nobody has asked for stay unread, and that is no reason to ask again.
  const ttl = isFinal || (needs !== 'updaters' && facts.gaps.length === 0) ? undefined : INCOMPLETE_FOR;
  factsMemory.set(rfc, { facts, serves }, { ttl, size: LEAST_SIZE + (record?.size ?? 0) });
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
      : record && ifAvailable('read updates', () => findUpdaters(env, rfc, updatedBy), QUERY_TIMEOUT.nothing),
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
    successors: entries.filter(({ number }) => number !== rfc),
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

/** Only RFCs have errata and updates. */
const factsOfDraft = derived(({ draft, isConfirmed }: DraftLookup): Facts => ({
  draft,
  errata: [],
  updaters: [],
  gaps: warnings(
    !(draft && isConfirmed) &&
      warning(
        'standing_unknown',
        'There may be a later revision: the Datatracker is out of reach, or does not list this draft.',
      ),
  ),
}));
