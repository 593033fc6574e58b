/** Gives a side to rules that name no party, where the clues agree. The rest stay in every checklist. */
import { groupBy, tally } from '../../support/collections';
import type { Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { sectionAt } from '../../document/sections';
import { earlierSentences } from '../clauses';
import { type Clue, clueReader } from './clues';
import type { PartyReader } from './parties';
import { isGeneral, opposite, type Side, sideOf, SIDES, unanimous } from './sides';

/** The lead that a side needs. One good clue gives 2 or 3. */
const MIN_LEAD = 2.5;
/** What the other rules of its section add, where they agree. */
const SECTION_WEIGHT = 2;
/** Above this share of rules on endpoints and peers, most rules that name nobody are for both sides. */
const SYMMETRIC_SHARE = 0.2;
/** What a side's lead would lose if all named rules were on peers. */
const SYMMETRIC_PENALTY = 3.5;
/** Where nearly all named rules are for one side, so are most of the others. */
const LEANING_WEIGHT = 3;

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

function decide(clues: Clue[], start: Record<Side, number>): Side | undefined {
  const weightFor = (side: Side): number =>
    clues.reduce((sum, clue) => sum + (clue.side === side ? clue.weight : 0), 0);
  return SIDES.find(
    (side) => weightFor(side) > 0 && start[side] + weightFor(side) - weightFor(opposite(side)) >= MIN_LEAD,
  );
}

export function impliedSides(
  rules: Requirement[],
  sections: Section[],
  paths: string[][],
  partiesIn: PartyReader,
  roles: Map<string, Role>,
): Map<Requirement, Side | undefined> {
  const sideOfRule = (rule: Requirement): Side | undefined => sideOf(rule.roles, roles);
  const cluesOf = clueReader((phrase, text) => sideOf(partiesIn(phrase, text), roles));
  const start = startingScores(rules, rules.map(sideOfRule));
  // Beside upper-case keywords, lower-case rules are seldom asked for, and not worth the time.
  const hasKeywords = rules.some(({ inferred }) => !inferred);
  const implied = new Map<Requirement, Side | undefined>();
  for (const [index, inSection] of groupBy(rules, ({ sectionIndex }) => sectionIndex)) {
    const open = inSection.filter((rule) => !rule.roles && !(rule.inferred && hasKeywords));
    const clues = open.map((rule) =>
      cluesOf(rule, paths[index] ?? [], earlierSentences(sectionAt(sections, index), rule)),
    );
    const alone = clues.map((own) => decide(own, start));
    const around = [alone.filter(Boolean), inSection.filter((rule) => rule.roles).map(sideOfRule)].map(
      (sides) => ({ side: unanimous(sides, 2), weight: SECTION_WEIGHT }),
    );
    open.forEach((rule, at) => {
      const own = clues[at] ?? [];
      // "The tag is REQUIRED" may describe the other side's message: a command, among the rules for its server.
      const standsAlone = own.length === 0 || rule.level === 'REQUIRED' || rule.level === 'OPTIONAL';
      implied.set(rule, alone[at] ?? (standsAlone ? undefined : decide(own.concat(around), start)));
    });
  }
  return implied;
}
