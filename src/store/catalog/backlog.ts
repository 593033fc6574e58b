/** Which RFCs a nightly run should load. */
import { LIST, selectNumbers } from './database';
import { IS_READABLE, IS_SETTLED } from './documents';
import { withUnreadUpdaters } from './updates';

const NOT_LOADED = `SELECT number FROM rfcs WHERE ${IS_READABLE} AND number NOT IN (SELECT rfc FROM documents)`;
const NEW_OR_WANTED = `${NOT_LOADED} AND (is_new OR number IN ${LIST})`;
/** Those in force first, and of those the newest. */
const NEXT = `${NOT_LOADED} AND number NOT IN ${LIST} ORDER BY obsoleted_by != '[]', number DESC LIMIT ?`;
/** Made by an older model, made from text for want of XML, or not yet indexed. */
const UNSETTLED = `SELECT rfc AS number FROM documents WHERE NOT ${IS_SETTLED}`;

/** All that are due, and `budget` more. */
export async function toLoad(env: Env, wanted: number[], budget: number): Promise<Set<number>> {
  const due = [
    ...(await selectNumbers(env, NEW_OR_WANTED, JSON.stringify(wanted))),
    ...(await selectNumbers(env, UNSETTLED)),
    ...(await withUnreadUpdaters(env)),
  ];
  return new Set([...due, ...(await selectNumbers(env, NEXT, JSON.stringify(due), budget))]);
}

export function longestUnchecked(env: Env, before: number, count: number): Promise<number[]> {
  const sql = 'SELECT rfc AS number FROM documents WHERE checked_at < ? ORDER BY checked_at LIMIT ?';
  return selectNumbers(env, sql, before, count);
}
