/** Loads what the nightly run queued, and records what the dead-letter queue gives up on. */
import pLimit from 'p-limit';
import { askRefresher } from '../catalog/refresher';
import { recordOutcome } from '../catalog/runs';
import { ifAvailable } from '../../platform/availability';
import { log } from '../../platform/log';
import { MemoryCache } from '../../platform/memory-cache';
import { SECOND } from '../../platform/time';
import { documentId } from '../../rfc/document/id';
import type { PrefetchMessage } from './nightly';
import { LOADS_AT_ONCE, prefetchDocument } from './prefetch';

const FIRST_RETRY_SECONDS = 30;
/** The longest delay that a queue takes. */
const MAX_RETRY_SECONDS = 12 * 60 * 60;

/** Once the upstream has asked us to wait, every later message in this isolate waits too. */
const pause = new MemoryCache<'until', number>(MAX_RETRY_SECONDS * SECOND);

function pausedSeconds(): number {
  return Math.ceil(((pause.get('until') ?? 0) - Date.now()) / SECOND);
}

export async function consume(batch: MessageBatch<PrefetchMessage>, env: Env): Promise<void> {
  // wrangler.toml names the two queues.
  const handle = batch.queue.endsWith('-dead') ? giveUp : load;
  const limit = pLimit(LOADS_AT_ONCE);
  await Promise.all(batch.messages.map((message) => limit(handle, message, env)));
}

async function load(message: Message<PrefetchMessage>, env: Env): Promise<void> {
  if ('registries' in message.body) return refreshRegistries(message, env, message.body.registries);
  const { run, rfc, mode } = message.body;
  const result = pausedSeconds() > 0 ? undefined : await prefetchDocument(env, documentId(rfc), mode);
  if (result) log('prefetch', { run, attempt: message.attempts, rfc, ...result });
  if (result && result.outcome !== 'failed') {
    await recordOutcome(env, run, rfc, result.outcome);
    return message.ack();
  }
  const asked = Math.min(result?.retryAfterSeconds ?? 0, MAX_RETRY_SECONDS);
  if (asked > pausedSeconds()) pause.set('until', Date.now() + asked * SECOND);
  retry(message, pausedSeconds());
}

/** One at a time. One that fails does not hold up the others, unless IANA has asked us to wait. */
async function refreshRegistries(message: Message, env: Env, ids: string[]): Promise<void> {
  let hasFailed = false;
  for (const id of ids) {
    const result = await ifAvailable('refresh registry', () =>
      askRefresher(env, async (refresher) => refresher.refreshRegistry(id)),
    );
    if (result?.retryAfterSeconds) return retry(message, result.retryAfterSeconds);
    hasFailed ||= !result || result.outcome === 'failed';
  }
  return hasFailed ? retry(message, 0) : message.ack();
}

function retry(message: Message, askedSeconds: number): void {
  const backoff = FIRST_RETRY_SECONDS * 2 ** (message.attempts - 1);
  message.retry({ delaySeconds: Math.min(Math.max(backoff, askedSeconds), MAX_RETRY_SECONDS) });
}

async function giveUp(message: Message<PrefetchMessage>, env: Env): Promise<void> {
  // A registry keeps its own record of the failure.
  if ('rfc' in message.body) await recordOutcome(env, message.body.run, message.body.rfc, 'failed');
  message.ack();
}
