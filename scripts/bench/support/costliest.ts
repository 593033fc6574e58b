/** How long a warm call waits while another caller makes the costliest ones. Locally all share one thread. */
import { messageOf } from '../../../src/platform/errors';
import type { Server } from '../../support/server';
import { percentile, timed } from '../../support/timing';
import { BareSession } from './session';

const CHEAP = { rfc: 9293, section: '3.5' };
const CALLS_ALONE = 300;
const PAUSE_MS = 5;
const LONG_JSON = `[${'{"a":[1,2.5,"three"]},'.repeat(600)}0]`;
const SEARCHES = 40;

const COSTLIEST: Record<string, (session: BareSession) => Promise<unknown>> = {
  'RFC 8881 compared with 7530 and 3530': (session) =>
    session.call('compare_rfcs', { from: 8881, to: [7530, 3530] }),
  'long strings against the JSON grammar': async (session) => {
    const inputs = Array<string>(3).fill(LONG_JSON);
    for (let round = 0; round < 5; round++)
      await session.call('match_grammar', { rfc: 8259, rule: 'JSON-text', inputs });
  },
  'searches of the series, all at once': (session) =>
    Promise.all(
      Array.from({ length: SEARCHES }, (_, at) =>
        session.call('search_rfcs', { query: `when must a server close connection ${at}` }),
      ),
    ),
};

export async function holdsBesideCostliest({ url }: Server): Promise<boolean> {
  const [cheap, costly] = [await BareSession.open(url), await BareSession.open(url)];
  const askWhile = async (goesOn: (count: number) => boolean): Promise<string> => {
    const times: number[] = [];
    do {
      times.push(await timed(() => cheap.call('get_requirements', CHEAP)));
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    } while (goesOn(times.length));
    return `p95 ${percentile(times, 0.95).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
  };
  try {
    for (const rfc of [8881, 7530, 3530, 8259, CHEAP.rfc])
      await costly.call('search_rfcs', { rfc, query: 'close' });
    // Until the documents have been indexed, behind those calls.
    await askWhile((count) => count < 5 * CALLS_ALONE);
    console.log(`A warm call alone: ${await askWhile((count) => count < CALLS_ALONE)}.`);
    for (const [name, ask] of Object.entries(COSTLIEST)) {
      let isDone = false;
      const [result] = await Promise.all([
        askWhile(() => !isDone),
        ask(costly).finally(() => (isDone = true)),
      ]);
      console.log(`Beside ${name}: ${result}.`);
    }
    return true;
  } catch (error) {
    console.log(`Beside the costliest calls: ${messageOf(error)}`);
    return false;
  } finally {
    for (const session of [cheap, costly]) session.close();
  }
}
