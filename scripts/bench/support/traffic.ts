/** Many callers on an empty cache, each asking again as soon as it is answered. */
import { messageOf } from '../../../src/platform/errors';
import { SECOND } from '../../../src/platform/time';
import type { Server } from '../../support/server';
import { percentile, timed } from '../../support/timing';
import type { Question } from './questions';
import { BareSession } from './session';

export interface Traffic {
  callers: number;
  /** It goes on after these until every RFC has been asked about. */
  seconds: number;
  /** As a hosted client may do it. */
  isSessionPerCall: boolean;
  questions: Question[];
}

const PROBLEMS_SHOWN = 10;

export async function holdsUnder(server: Server, traffic: Traffic): Promise<boolean> {
  const { callers, seconds, isSessionPerCall, questions } = traffic;
  const unasked = new Set(questions.flatMap(({ rfc }) => rfc ?? []));
  const rfcCount = unasked.size;
  const tools = new Set<string>();
  const times: number[] = [];
  const problems: string[] = [];
  const started = Date.now();
  // A seeded walk (Park and Miller's generator), so that every run asks the same.
  let state = 1;
  const draw = (): Question => {
    const among =
      Date.now() < started + seconds * SECOND
        ? questions
        : questions.filter(({ rfc = 0 }) => unasked.has(rfc));
    return among[(state = (state * 48271) % 2147483647) % among.length] as Question;
  };

  const keepAsking = async (): Promise<void> => {
    const session = await BareSession.open(server.url);
    while (Date.now() < started + seconds * SECOND || unasked.size > 0) {
      const { rfc = 0, tool, args, expected } = draw();
      unasked.delete(rfc);
      tools.add(tool);
      const check = async (): Promise<void> => {
        if (isSessionPerCall) await session.openAnew();
        if (!JSON.stringify(await session.call(tool, args)).includes(expected))
          throw new Error(`wrong answer, without ${expected}`);
      };
      const report = (error: unknown): unknown =>
        problems.push(`${tool} ${JSON.stringify(args)}: ${messageOf(error)}`);
      times.push(await timed(() => check().catch(report)));
    }
    session.close();
  };
  await Promise.all(Array.from({ length: callers }, keepAsking));

  const tiers = ['memory', 'r2', 'kv', 'upstream'].map(
    (name) => `${server.logs.filter(({ tier }) => tier === name).length} ${name}`,
  );
  const shape = isSessionPerCall ? 'a new session for each call' : 'one session each';
  console.log(
    `${callers} callers, ${shape}, ${((Date.now() - started) / SECOND).toFixed(0)} s, ${rfcCount} RFCs, ${tools.size} tools: ${times.length} calls (${tiers.join(', ')}).`,
  );
  console.log(
    `Median ${percentile(times, 0.5).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)} ms. ${problems.length} errors or wrong answers.`,
  );
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`  ${problem}`);
  return problems.length === 0;
}
