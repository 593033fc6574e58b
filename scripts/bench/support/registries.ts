/** Times lookup_registry, whose warm calls are of two kinds: a question that was asked before, and a new one. */
import { percentile, timed } from '../../support/timing';
import type { BareSession } from './session';

const QUESTIONS = ['TLS alert 116', 'HTTP status 425', 'port 853', '2001:db8::1'];
const REPEATS = 50;

export async function benchRegistries(session: BareSession): Promise<void> {
  const ask = (query: string): Promise<number> => timed(() => session.call('lookup_registry', { query }));
  const first = await ask(QUESTIONS[0]!);
  for (const query of QUESTIONS) await ask(query);
  const times = { ping: [] as number[], again: [] as number[], new: [] as number[] };
  for (let round = 1; round <= REPEATS; round++) {
    for (const query of QUESTIONS) {
      times.ping.push(await timed(() => session.send('ping')));
      times.again.push(await ask(query));
      // Another text, so no answer is remembered, with the same RFCs behind it.
      times.new.push(await ask(query.replace(' ', ' '.repeat(round + 1)).replace('::1', `::${round + 1}`)));
    }
  }
  const [ping, again, fresh] = Object.values(times).map((list) => percentile(list, 0.5)) as [
    number,
    number,
    number,
  ];
  const inPings = (time: number): string => `${time.toFixed(1)} (${(time / ping).toFixed(1)} pings)`;
  console.log(
    `\nlookup_registry: on an empty store ${first.toFixed(0)}; warm, median, ${inPings(again)} for a question asked before and ${inPings(fresh)} for a new one.`,
  );
}
