/** What is known of each Internet-Draft: from the list of all, from the Datatracker, or from a revision that was loaded. */
import { ifAvailable } from '../../../platform/availability';
import { type Draft, splitDraftName } from '../../../rfc/document/draft';
import { rowsOf, selectRows } from '../database';
import { upsertAll, type Upserted, whereChanged } from '../upsert';

/** An author's draft is adopted by a group, and may be renamed once or twice more. */
const MAX_REPLACEMENTS = 5;

export interface StoredDraft extends Draft {
  checkedAt: number;
}

// Revisions only rise, so last night's list cannot undo what the Datatracker said today.
const INSERT = `INSERT INTO drafts (name, revision, state, title, became_rfc, replaced_by, checked_at) ${rowsOf(7)}`;
const UPSERT = `${INSERT} ${whereChanged('name', {
  revision: 'max(excluded.revision, revision)',
  state: 'coalesce(excluded.state, state)',
  title: 'coalesce(excluded.title, title)',
  became_rfc: 'coalesce(excluded.became_rfc, became_rfc)',
  replaced_by: `iif(excluded.state != 'Replaced', NULL, coalesce(excluded.replaced_by, replaced_by))`,
  checked_at: 'max(excluded.checked_at, checked_at)',
})}`;

function rowOf({ name, revision, state, title, becameRfc, replacedBy }: Draft, checkedAt = 0): unknown[] {
  return [name, revision, state, title, becameRfc, replacedBy, checkedAt];
}

export function saveDrafts(env: Env, drafts: AsyncIterable<Draft>): Promise<Upserted> {
  return upsertAll(env, UPSERT, drafts, rowOf);
}

export async function saveCheckedDraft(env: Env, draft: Draft): Promise<void> {
  await selectRows(env, UPSERT, JSON.stringify([rowOf(draft, Date.now())]));
}

/** So that its name alone finds it while the Datatracker is out of reach. */
export async function recordRevision(env: Env, draft: Draft): Promise<void> {
  const sql = `${INSERT} ${whereChanged('name', {
    revision: 'max(excluded.revision, revision)',
    title: 'coalesce(title, excluded.title)',
  })}`;
  await selectRows(env, sql, JSON.stringify([rowOf(draft)]));
}

/** The index of RFCs names each one's last draft, with its revision. */
function publishedAs(name: string): string {
  return `(SELECT number FROM rfcs WHERE draft BETWEEN ${name} || '-00' AND ${name} || '-99'
    AND length(draft) = length(${name}) + 3)`;
}

const SELECT = `SELECT json_object('name', name, 'revision', revision, 'state', state, 'title', title,
      'becameRfc', coalesce(became_rfc, ${publishedAs('name')}), 'replacedBy', replaced_by, 'checkedAt', checked_at
    ) AS draft FROM drafts`;

export async function selectDrafts(
  env: Env,
  where: string,
  ...parameters: unknown[]
): Promise<StoredDraft[]> {
  const rows = await selectRows<{ draft: string }>(env, `${SELECT} WHERE ${where}`, ...parameters);
  return rows.map(({ draft }) => JSON.parse(draft, (_, value: unknown) => value ?? undefined) as StoredDraft);
}

export async function findDraft(env: Env, name: string): Promise<StoredDraft | undefined> {
  return (await selectDrafts(env, 'name = ?', name))[0];
}

/** The RFC that each of these drafts or revisions became, itself or through the drafts that replaced it. Empty when the catalogue is out of reach. */
export async function findPublished(env: Env, drafts: string[]): Promise<Map<string, number>> {
  if (drafts.length === 0) return new Map();
  const sql = `WITH RECURSIVE line (first, last, steps) AS (
      SELECT value ->> 0, value ->> 1, 0 FROM json_each(?)
      UNION SELECT first, replaced_by, steps + 1 FROM line JOIN drafts ON name = last
        WHERE replaced_by IS NOT NULL AND steps < ${MAX_REPLACEMENTS}
    ) SELECT first AS draft, coalesce((SELECT became_rfc FROM drafts WHERE name = last), ${publishedAs('last')}) AS rfc
    FROM line ORDER BY steps DESC`;
  const named = drafts.map((draft) => [draft, splitDraftName(draft)?.name ?? draft]);
  const rows = await ifAvailable('read drafts', () =>
    selectRows<{ draft: string; rfc: number | null }>(env, sql, JSON.stringify(named)),
  );
  return new Map(rows?.flatMap(({ draft, rfc }) => (rfc ? [[draft, rfc]] : [])));
}

/** Their last revisions. A mirror does not know a draft's state, and all of its drafts count. */
export async function activeDrafts(env: Env): Promise<string[]> {
  const sql = `SELECT name || '-' || revision AS name FROM drafts WHERE coalesce(state, 'Active') = 'Active' ORDER BY 1`;
  return (await selectRows<{ name: string }>(env, sql)).map(({ name }) => name);
}
