/** The rules that override scores: what was named comes first, and a current RFC before the one it replaced. */
import type { Candidate } from './candidates';
import { bestFirst } from './rank';
import type { Match } from './reading';

/** Best first, but for those that `isFirst` picks. */
export function inOrder(matches: Match[], isFirst: (match: Match) => boolean): Match[] {
  const ranked = bestFirst(matches);
  const ordered = new Set<Match>(ranked.filter(isFirst));
  const visited = new Set<Match>();
  const add = (match: Match): void => {
    if (visited.has(match)) return;
    visited.add(match);
    // An RFC may have several matches, and only its best moves up.
    const successors = match.candidate.successors.map((rfc) =>
      ranked.find(({ candidate }) => candidate.rfc === rfc),
    );
    bestFirst(successors.filter((successor) => successor !== undefined)).forEach(add);
    ordered.add(match);
  };
  ranked.forEach(add);
  return [...ordered];
}

/** Whether one of these others is a current RFC that replaced it, and so can stand for it. */
export function isReplacedAmong({ successors }: Candidate, others: { candidate: Candidate }[]): boolean {
  return others.some(
    ({ candidate }) => candidate.obsoletedBy.length === 0 && successors.includes(candidate.rfc),
  );
}
