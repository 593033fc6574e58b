/** What later RFCs change in an earlier one: a row for each pair that has been read, or tried. */
import { MODEL_VERSION } from '../../rfc/document/document';
import type { Addition, LaterRule, UpdateReading, Update } from '../../rfc/document/update';
import { selectRows } from './database';
import { reviewHash } from './reviews';

export interface Updater {
  rfc: number;
  title: string;
  obsoletedBy: number[];
  /** Absent until it has been read. */
  updates?: Update[];
  additions: Addition[];
  /** Its own rules, where they were asked for. They can be megabytes, and only a statement is held against them. */
  rules?: LaterRule[];
  isReviewed: boolean;
  /** An earlier release read it. That reading answers until it has been read again. */
  isOutdated?: boolean;
  /** How often reading it has failed since, and when it last did. */
  failures: number;
  failedAt: number;
}

/** `sources` is a JSON array, and the first parameter is their target. */
export function updatersAmong(sources: string, withRules = false): string {
  return `SELECT value AS rfc, coalesce(rfcs.title, updates.title, '') AS title, coalesce(obsoleted_by, '[]') AS obsoletedBy,
    changes AS updates, ${withRules ? 'rules' : 'NULL'} AS rules, model_version < ${MODEL_VERSION} AS isOutdated,
    coalesce(additions, '[]') AS additions, review, is_reviewed AS isReviewed,
    coalesce(failures, 0) AS failures, coalesce(failed_at, 0) AS failedAt
  FROM json_each(${sources}) LEFT JOIN rfcs ON number = value LEFT JOIN updates ON source = value AND target = ?1`;
}

export type UpdaterRow = Pick<Updater, 'rfc' | 'title' | 'failures' | 'failedAt'> &
  Record<'obsoletedBy' | 'additions', string> &
  Record<'updates' | 'rules' | 'review', string | null> &
  Record<'isOutdated' | 'isReviewed', number | null>;

export function updaterOf({ obsoletedBy, updates, rules, additions, review, ...row }: UpdaterRow): Updater {
  return {
    ...row,
    isOutdated: Boolean(row.isOutdated) || review !== reviewHash(row.rfc),
    isReviewed: Boolean(row.isReviewed),
    obsoletedBy: JSON.parse(obsoletedBy) as number[],
    updates: updates === null ? undefined : (JSON.parse(updates) as Update[]),
    rules: rules === null ? undefined : (JSON.parse(rules) as LaterRule[]),
    additions: JSON.parse(additions) as Addition[],
  };
}

/** One for each of `sources`. */
export async function findUpdaters(
  env: Env,
  target: number,
  sources: number[],
  withRules = false,
): Promise<Updater[]> {
  return (
    await selectRows<UpdaterRow>(env, updatersAmong('?2', withRules), target, JSON.stringify(sources))
  ).map(updaterOf);
}

/** The title serves for an RFC that the index does not list yet. */
export async function recordReading(
  env: Env,
  target: number,
  source: number,
  title: string,
  { updates, rules, additions, isReviewed }: UpdateReading,
): Promise<void> {
  const sql = `INSERT OR REPLACE INTO updates VALUES (?, ?, ${MODEL_VERSION}, ?, 0, 0, ?, ?, ?, ?, ?)`;
  const lists = [updates, rules, additions].map((list) => JSON.stringify(list));
  await selectRows(env, sql, target, source, title, ...lists, reviewHash(source), Number(isReviewed));
}

export async function recordFailedReading(env: Env, target: number, source: number): Promise<void> {
  const sql = `INSERT INTO updates (target, source, failures, failed_at) VALUES (?, ?, 1, ?)
    ON CONFLICT DO UPDATE SET failures = failures + 1, failed_at = excluded.failed_at`;
  await selectRows(env, sql, target, source, Date.now());
}

/** The loaded RFCs that have an updater which is not yet read. */
export async function withUnreadUpdaters(env: Env): Promise<number[]> {
  const sql = `SELECT DISTINCT number FROM documents JOIN rfcs ON number = rfc, json_each(updated_by)
    WHERE NOT EXISTS (SELECT 1 FROM updates WHERE target = number AND source = value AND updates.model_version = ${MODEL_VERSION})`;
  return (await selectRows<{ number: number }>(env, sql)).map(({ number }) => number);
}

/** Every pair that has this RFC at either end counts as unread again. */
export async function forgetReadings(env: Env, rfc: number): Promise<void> {
  await selectRows(env, 'DELETE FROM updates WHERE target = ?1 OR source = ?1', rfc);
}
