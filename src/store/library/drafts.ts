/** Which revision of an Internet-Draft is the last, and what has become of it. A revision never changes; these do. */
import { findDraft, saveCheckedDraft } from '../catalog/drafts/drafts';
import { Refusal } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';
import { MemoryCache } from '../../platform/memory-cache';
import { HOUR, MINUTE } from '../../platform/time';
import { type Draft, type DraftName, fullName } from '../../rfc/document/draft';
import { type DocumentId, documentId } from '../../rfc/document/id';
import { fetchDraft } from '../upstream/drafts';

/** How long the Datatracker's answer stands before it is asked again. */
const CHECKED_FOR = HOUR;
const REMEMBERED_FOR = 5 * MINUTE;
/** While the Datatracker is down, calls on a stored draft must not each wait for it. */
const UNCONFIRMED_FOR = MINUTE;

export interface DraftLookup {
  draft?: Draft;
  /** The Datatracker has said so lately. Without a draft: it has said that there is none. */
  isConfirmed: boolean;
}

const draftMemory = new MemoryCache<string, DraftLookup>(REMEMBERED_FOR);

/** `beforeAsking` may refuse the question to the Datatracker about a draft that is not stored. */
export async function lookUpDraft(
  env: Env,
  name: string,
  beforeAsking?: () => Promise<void>,
): Promise<DraftLookup> {
  const remembered = draftMemory.get(name);
  if (remembered) return remembered;
  const find = (): ReturnType<typeof findDraft> => ifAvailable('read draft', () => findDraft(env, name));
  const stored = await find();
  let known: DraftLookup = { draft: stored, isConfirmed: true };
  if (!stored || Date.now() - stored.checkedAt >= CHECKED_FOR) {
    if (!stored) await beforeAsking?.();
    const answer = await ifAvailable('fetch draft', async () => ({ draft: await fetchDraft(env, name) }));
    const fetched = answer?.draft;
    const saved =
      fetched && (await ifAvailable('save draft', () => saveCheckedDraft(env, fetched).then(find)));
    known = { draft: saved ?? fetched ?? stored, isConfirmed: Boolean(fetched ?? (answer && !stored)) };
  }
  draftMemory.set(name, known, { ttl: known.draft && known.isConfirmed ? REMEMBERED_FOR : UNCONFIRMED_FOR });
  return known;
}

/** A draft's name without a revision gives its last revision. Any other id is given back. */
export async function withRevision(
  env: Env,
  id: DocumentId,
  beforeAsking?: () => Promise<void>,
): Promise<DocumentId> {
  if (!id.draft || id.draft.revision) return id;
  const { draft, isConfirmed } = await lookUpDraft(env, id.draft.name, beforeAsking);
  if (draft) return documentId(fullName(draft));
  if (isConfirmed) throw noSuchDraft(env, id.label);
  throw new Refusal(
    'upstream_failed',
    `The last revision of ${id.label} is not known: the Datatracker is out of reach. Try again in a minute.`,
    { advice: `Or name a revision, such as ${id.label}-00.` },
  );
}

/** Says why the archive has no file for a revision. */
export async function explainMissingRevision(env: Env, asked: DraftName): Promise<Refusal> {
  const { draft } = await lookUpDraft(env, asked.name);
  if (!draft) return noSuchDraft(env, fullName(asked));
  const place = env.RFCXML_MIRROR ? 'in the mirror folder' : 'in the archive';
  const last = draft.revision === asked.revision ? '' : ` Its last revision is ${fullName(draft)}.`;
  const published = draft.becameRfc ? ` It became RFC ${draft.becameRfc}.` : '';
  return new Refusal('no_such_draft', `There is no ${fullName(asked)} ${place}.${last}${published}`);
}

function noSuchDraft(env: Env, name: string): Refusal {
  const where = env.RFCXML_MIRROR ? ' in the mirror folder' : '';
  return new Refusal('no_such_draft', `There is no Internet-Draft ${name}${where}.`, {
    advice: 'To find one by its title, use search_rfcs with includeDrafts.',
  });
}
