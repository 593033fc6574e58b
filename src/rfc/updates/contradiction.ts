import { type Requirement } from '../document/document';
import { sameForce } from '../language/keywords';
import { stems } from '../language/terms';

/** Of the shorter action's words, so many are in the other when two rules speak of one act. */
const SAME_ACT = 0.6;

/** The later rule gives the earlier one's act another force: MUST for MUST NOT, or MUST NOT for MAY. */
export function contradicts(later: Requirement, earlier: Requirement): boolean {
  if (sameForce(later.level, earlier.level)) return false;
  const [now, before] = [new Set(stems(later.action ?? '')), new Set(stems(earlier.action ?? ''))];
  const shared = [...now].filter((term) => before.has(term)).length;
  const [verb = ''] = before;
  return shared >= 2 && now.has(verb) && shared >= SAME_ACT * Math.min(now.size, before.size);
}
