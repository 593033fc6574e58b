/** Adds up the scores, and prints each measure with its worst documents. */
import { AUDIT_FLOORS, onAnyDraw } from '../../accuracy/floors';
import { holdsFloor, record } from '../../accuracy/tally';
import type { Audited, Measure } from './measures';

const MAX_MISS_LENGTH = 150;

/** Returns whether every floor holds. A folder may have no XML or errata; `npm run accuracy` does not excuse that. */
export function report(results: Audited[], worst: number): boolean {
  const verdicts = (Object.keys(AUDIT_FLOORS) as Measure[]).map((measure) => {
    const scores = results.flatMap(({ rfc, scores }) =>
      scores.filter((score) => score.measure === measure).map((score) => ({ rfc, ...score })),
    );
    const total = scores.reduce((sum, score) => sum + score.total, 0);
    if (total === 0) {
      console.log(`--   ${measure}: nothing to measure`);
      return true;
    }
    const hits = total - scores.reduce((sum, score) => sum + score.misses.length, 0);
    record(measure, hits, total);
    const holds = holdsFloor({ measure, right: hits, total }, onAnyDraw(AUDIT_FLOORS[measure]));

    const failing = scores
      .filter(({ misses }) => misses.length > 0)
      .sort((a, b) => b.misses.length - a.misses.length || a.rfc - b.rfc);
    for (const { rfc, misses } of failing.slice(0, worst)) {
      const shown = misses.slice(0, results.length === 1 ? undefined : 1);
      for (const miss of shown)
        console.log(`       RFC ${rfc} (${misses.length}): ${miss.slice(0, MAX_MISS_LENGTH)}`);
    }
    return holds;
  });
  return verdicts.every(Boolean);
}
