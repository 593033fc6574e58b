/** The record of nightly runs. Every write may be repeated without changing the counts. */
import { selectRows, inTransaction } from './database';
import type { PrefetchOutcome } from '../../platform/local';

const RUNS_KEPT = 30;

interface RunSummary extends Record<PrefetchOutcome, number> {
  startedAt: string;
  /** Still in the queue, or waiting for another try. */
  pending: number;
  /** What went wrong before the queue: the refresh, or a setting. */
  problem?: string;
}

/** The id is the time that the run was due, so a trigger that fires twice is one run. */
export async function startRun(env: Env, id: number): Promise<void> {
  await inTransaction(env, [
    ['INSERT OR IGNORE INTO runs VALUES (?, ?, ?)', id, Date.now(), 'The run has not finished queuing.'],
    [`DELETE FROM runs WHERE id NOT IN (SELECT id FROM runs ORDER BY id DESC LIMIT ${RUNS_KEPT})`],
    ['DELETE FROM run_items WHERE run < (SELECT min(id) FROM runs)'],
  ]);
}

export async function recordQueued(env: Env, run: number, rfcs: number[]): Promise<void> {
  const sql = 'INSERT OR IGNORE INTO run_items SELECT ?, value, NULL FROM json_each(?)';
  await selectRows(env, sql, run, JSON.stringify(rfcs));
}

export async function finishRun(env: Env, id: number, problem: string | undefined): Promise<void> {
  await selectRows(env, 'UPDATE runs SET problem = ? WHERE id = ?', problem ?? null, id);
}

/** A message that is delivered again finds its RFC cached; the run still fetched it. */
export async function recordOutcome(
  env: Env,
  run: number,
  rfc: number,
  outcome: PrefetchOutcome,
): Promise<void> {
  const sql = `UPDATE run_items SET outcome = ? WHERE run = ? AND rfc = ? AND outcome IS NOT 'fetched'`;
  await selectRows(env, sql, outcome, run, rfc);
}

export async function lastRun(env: Env): Promise<RunSummary | undefined> {
  const count = (outcome: string): string =>
    `(SELECT count(*) FROM run_items WHERE run = id AND outcome IS ${outcome})`;
  const [row] = await selectRows<Omit<RunSummary, 'startedAt'> & { startedAt: number }>(
    env,
    `SELECT started_at AS startedAt, problem, ${count(`'fetched'`)} AS fetched, ${count(`'skipped'`)} AS skipped,
      ${count(`'failed'`)} AS failed, ${count('NULL')} AS pending FROM runs ORDER BY id DESC LIMIT 1`,
  );
  return (
    row && { ...row, startedAt: new Date(row.startedAt).toISOString(), problem: row.problem ?? undefined }
  );
}
