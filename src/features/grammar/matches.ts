/** Several strings against one rule, within one call's share of work, and without holding up other callers. */
import { giveWay } from '../../platform/lease';
import { type Matcher, MAX_STEPS_A_CALL, type MatchOutcome } from '../../rfc/grammar/match';

/** Some tens of milliseconds. */
const STEPS_AT_A_STRETCH = 300_000;

export async function matchAll(matcher: Matcher, inputs: string[]): Promise<[string, MatchOutcome][]> {
  const budget = { steps: MAX_STEPS_A_CALL };
  const verdicts: [string, MatchOutcome][] = [];
  let leftAtPause = budget.steps;
  for (const input of inputs) {
    if (leftAtPause - budget.steps >= STEPS_AT_A_STRETCH) {
      leftAtPause = budget.steps;
      await giveWay();
    }
    verdicts.push([input, matcher.match(input, budget)]);
  }
  return verdicts;
}
