/** One statement against one rule: the first comparison that has something to say decides. */
import { compareActor } from './actor';
import { compareCodes } from './codes';
import { aside, type Finding, type Pairing } from './finding';
import { compareKeywords, compareLevel, comparePermission } from './level';
import { compareNumbers, compareSetting, forbidsOnlyExcess, givesOtherValue } from './numbers';
import { compareOpposites } from './opposites';
import { comparePolarity } from './polarity';
import { compareCondition, compareException } from './scope';

/** After the rule's own words comes whether it applies at all, and then the rest, from the most exact. */
const COMPARISONS = [
  compareKeywords,
  compareActor,
  compareSetting,
  comparePermission,
  compareException,
  compareCondition,
  compareNumbers,
  compareLevel,
  compareCodes,
  compareOpposites,
];

export function compare(pairing: Pairing): Finding {
  for (const comparison of COMPARISONS) {
    const finding = comparison(pairing);
    if (finding) return finding;
  }
  const finding = comparePolarity(pairing);
  if (finding.stance === 'agrees' && givesOtherValue(pairing))
    return aside('The rule does not speak of that value.');
  if (finding.stance === 'differs' && forbidsOnlyExcess(pairing))
    return aside("The statement gives no value for the rule's limit.");
  return finding;
}
