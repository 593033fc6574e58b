/** Gives a side to rules that name no party, where the clues agree. The rest stay in every checklist. */
import { groupBy, tally } from '../../support/collections';
import type { Requirement, Role } from '../../document/document';
import { wordSet } from '../../language/terms';
import { type Clue, clueFinder, type Knowledge } from './clues';
import { directionOf } from './direction';
import { isGeneral, opposite, type Side, sideOf, SIDES, unanimous } from './sides';

/** The lead that a side needs. One good clue gives 2 or 3. */
const MIN_LEAD = 2.5;
/** What other rules add: those on its subject in its sentence, and those in its section. */
const SAME_SUBJECT_WEIGHT = 3;
const SECTION_WEIGHT = 2;
/** "The tag is REQUIRED" may describe the other side's message: a command, among the rules for its server. */
const ADJECTIVES = wordSet('REQUIRED OPTIONAL');
const PRESENCE = wordSet('REQUIRED RECOMMENDED OPTIONAL');
/** Above this share of rules on endpoints and peers, most rules that name nobody are for both sides. */
const SYMMETRIC_SHARE = 0.2;
/** What a side's lead would lose if all named rules were on peers. */
const SYMMETRIC_PENALTY = 3.5;
/** Where nearly all named rules are for one side, so are most of the others. */
const LEANING_WEIGHT = 3;
/** What is neither written nor read is done to stored things, and servers keep those. */
const STATE_WEIGHT = 0.5;

function startingScores(named: Requirement[], sides: (Side | undefined)[]): Record<Side, number> {
  const counts = tally(sides);
  const [client = 0, server = 0] = SIDES.map((side) => counts.get(side));
  const shared = named.filter(({ roles = [] }) =>
    roles.some((name) => isGeneral(name) && name !== 'implementation'),
  ).length;
  const share = shared / (client + server + shared);
  const penalty = share > SYMMETRIC_SHARE ? SYMMETRIC_PENALTY * share : 0;
  const leaning = LEANING_WEIGHT * (server / (client + server) - 0.5);
  return { client: Math.min(-leaning, 0.5) - penalty, server: leaning - penalty };
}

function decide(rule: Requirement, clues: Clue[], start: Record<Side, number>): Side | undefined {
  if (clues.length === 0) return undefined;
  const weightFor = (side: Side): number =>
    clues.reduce((sum, clue) => sum + (clue.side === side ? clue.weight : 0), 0);
  const state = directionOf(rule) === 'writes' ? 0 : STATE_WEIGHT;
  const lead = (side: Side): number =>
    start[side] + (side === 'server' ? state : -state) + weightFor(side) - weightFor(opposite(side));
  return SIDES.find((side) => weightFor(side) > 0 && lead(side) >= MIN_LEAD);
}

/** For each rule, the side that all of its group are on, if at least so many have one. */
function groupSides(
  keys: string[],
  votes: (Side | 'neither' | undefined)[],
  least: number,
): (Side | undefined)[] {
  const groups = new Map<string | undefined, (Side | undefined)[]>();
  votes.forEach((vote, index) => {
    const side = vote === 'neither' ? undefined : vote;
    if (vote && !groups.get(keys[index])?.push(side)) groups.set(keys[index], [side]);
  });
  const agreed = new Map([...groups].map(([key, sides]) => [key, unanimous(sides, least)]));
  return keys.map((key) => agreed.get(key));
}

/** @param titles For each section, its title and those around it, innermost first. */
export function impliedSides(
  named: Requirement[],
  titles: string[][],
  known: Knowledge,
  roles: Map<string, Role>,
): (Side | undefined)[] {
  const sides = named.map((rule) => sideOf(rule.roles ?? [], roles));
  const start = startingScores(named, sides);
  const cluesOf = clueFinder(known);
  // Beside upper-case keywords, lower-case rules are seldom asked for, and not worth the time.
  const hasKeywords = named.some(({ inferred }) => !inferred);
  const isOpen = ({ roles, inferred }: Requirement): boolean => !roles && !(inferred && hasKeywords);
  const clues = named.map((rule) => (isOpen(rule) ? cluesOf(rule, titles[rule.sectionIndex] ?? []) : []));
  const alone = named.map((rule, index) => decide(rule, clues[index] ?? [], start));

  const sections = named.map((rule) => String(rule.sectionIndex));
  const subjects = named.map((rule) =>
    [rule.sectionIndex, rule.subject, directionOf(rule), rule.text].join(),
  );
  const namedVotes = named.map((rule, index) => rule.roles && (sides[index] ?? 'neither'));
  const sameSubject = groupSides(
    subjects,
    sides.map((side, index) => side ?? alone[index]),
    1,
  );
  const inSection = [groupSides(sections, alone, 2), groupSides(sections, namedVotes, 2)];
  const decided = named.map((rule, index) => {
    if (!clues[index]?.length) return undefined;
    const around = [
      { side: sameSubject[index], weight: SAME_SUBJECT_WEIGHT },
      ...(ADJECTIVES.has(rule.level) ? [] : inSection).map((group) => ({
        side: group[index],
        weight: SECTION_WEIGHT,
      })),
    ];
    return alone[index] ?? decide(rule, [...(clues[index] ?? []), ...around], start);
  });
  return withListsAsOne(named, decided);
}

/** The parameters of one message are all for one side, or else for both: "username REQUIRED", "password REQUIRED". */
function withListsAsOne(rules: Requirement[], sides: (Side | undefined)[]): (Side | undefined)[] {
  const parameters = [...rules.entries()].filter(
    ([, { term, roles, action, level, inferred }]) =>
      term && !roles && !action && !inferred && PRESENCE.has(level),
  );
  const lists = groupBy(parameters, ([, { sectionIndex, leadIns, outerTerms }]) =>
    [sectionIndex, leadIns, outerTerms].join(),
  );
  const result = [...sides];
  for (const list of lists.values()) {
    const known = list.flatMap(([index]) => sides[index] ?? []);
    const side = unanimous(known, list.length / 2);
    for (const [index] of list) result[index] = side;
  }
  return result;
}
