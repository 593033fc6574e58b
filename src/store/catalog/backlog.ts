/** Which RFCs a nightly run should load. */
import { LIST, selectNumbers } from './database';
import { IS_READABLE, IS_SETTLED } from './documents';

const NOT_LOADED = `FROM rfcs WHERE ${IS_READABLE} AND number NOT IN (SELECT rfc FROM documents)`;

/** Not loaded, and either newly published or among the wanted numbers. */
export function newOrWanted(env: Env, wanted: number[]): Promise<number[]> {
  return selectNumbers(
    env,
    `SELECT number ${NOT_LOADED} AND (is_new OR number IN ${LIST})`,
    JSON.stringify(wanted),
  );
}

/** Made by an older model, made from text for want of XML, or not yet indexed. */
export function unsettled(env: Env): Promise<number[]> {
  return selectNumbers(env, `SELECT rfc AS number FROM documents WHERE NOT ${IS_SETTLED}`);
}

export function longestUnchecked(env: Env, before: number, count: number): Promise<number[]> {
  return selectNumbers(
    env,
    'SELECT rfc AS number FROM documents WHERE checked_at < ? ORDER BY checked_at LIMIT ?',
    before,
    count,
  );
}

/** Those in force first, and of those the newest. */
export function nextToLoad(env: Env, except: number[], count: number): Promise<number[]> {
  const sql = `SELECT number ${NOT_LOADED} AND number NOT IN ${LIST} ORDER BY obsoleted_by != '[]', number DESC LIMIT ?`;
  return selectNumbers(env, sql, JSON.stringify(except), count);
}
