/** Loads what the nightly run queued, and records what the dead-letter queue gives up on. */
import pLimit from 'p-limit';
import { recordOutcome } from '../catalog/runs';
import type { Env } from '../env';
import { log } from '../log';
import type { PrefetchMessage } from './nightly';
import { LOADS_AT_ONCE, prefetchRfc } from './prefetch-rfc';

const FIRST_RETRY_SECONDS = 30;
/** The longest delay that a queue takes. */
const MAX_RETRY_SECONDS = 12 * 60 * 60;

export async function consume(batch: MessageBatch<PrefetchMessage>, env: Env): Promise<void> {
  // wrangler.toml names the two queues.
  const handle = batch.queue.endsWith('-dead') ? giveUp : loader();
  const limit = pLimit(LOADS_AT_ONCE);
  await Promise.all(batch.messages.map((message) => limit(() => handle(message, env))));
}

function loader(): (message: Message<PrefetchMessage>, env: Env) => Promise<void> {
  // Once the upstream has asked us to wait, the rest of the batch waits too.
  let askedToWait = 0;
  return async (message, env) => {
    const { run, rfc, mode } = message.body;
    const result = askedToWait ? undefined : await prefetchRfc(env, rfc, mode);
    if (result) log('prefetch', { run, attempt: message.attempts, ...result });
    if (result && result.outcome !== 'failed') {
      await recordOutcome(env, run, rfc, result.outcome);
      return message.ack();
    }
    askedToWait = Math.max(askedToWait, result?.retryAfterSeconds ?? 0);
    const backoff = FIRST_RETRY_SECONDS * 2 ** (message.attempts - 1);
    message.retry({ delaySeconds: Math.min(Math.max(backoff, askedToWait), MAX_RETRY_SECONDS) });
  };
}

async function giveUp(message: Message<PrefetchMessage>, env: Env): Promise<void> {
  await recordOutcome(env, message.body.run, message.body.rfc, 'failed');
  message.ack();
}
