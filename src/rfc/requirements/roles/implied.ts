/** Gives a side to rules that name no party, where the clues agree. The rest stay in every checklist. */
import { groupBy, tally } from '../../support/collections';
import type { Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { sectionAt } from '../../document/sections';
import { earlierSentences } from '../clauses';
import { clueReader } from './clues';
import type { PartyReader } from './parties';
import { isGeneral, leaningTo, type Side, sideOf, SIDES, unanimous } from './sides';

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
  const isShared = (name: string): boolean => isGeneral(name) && name !== 'implementation';
  const shared = named.filter(({ roles }) => roles?.some(isShared)).length;
  const share = shared / (client + server + shared);
  const penalty = share > SYMMETRIC_SHARE ? SYMMETRIC_PENALTY * share : 0;
  const leaning = LEANING_WEIGHT * (server / (client + server) - 0.5);
  return { client: Math.min(-leaning, 0.5) - penalty, server: leaning - penalty };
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
  const decide = (sum: number): Side | undefined =>
    SIDES.find((side) => start[side] + sum * leaningTo(side) >= MIN_LEAD);
  // Beside upper-case keywords, lower-case rules are seldom asked for, and not worth the time.
  const hasKeywords = rules.some(({ inferred }) => !inferred);
  const implied = new Map<Requirement, Side | undefined>();
  for (const [index, inSection] of groupBy(rules, ({ sectionIndex }) => sectionIndex)) {
    const sums = new Map<Requirement, number>();
    for (const rule of inSection.filter(({ roles, inferred }) => !roles && !(inferred && hasKeywords))) {
      const sum = cluesOf(rule, paths[index] ?? [], earlierSentences(sectionAt(sections, index), rule));
      if (sum !== undefined) sums.set(rule, sum);
    }
    const alone = [...sums.values()].map(decide).filter(Boolean);
    const named = inSection.filter((rule) => rule.roles).map(sideOfRule);
    const around = SECTION_WEIGHT * (leaningTo(unanimous(alone, 2)) + leaningTo(unanimous(named, 2)));
    for (const [rule, sum] of sums) {
      // "The tag is REQUIRED" may describe the other side's message: a command, among the rules for its server.
      const standsAlone = rule.level === 'REQUIRED' || rule.level === 'OPTIONAL';
      implied.set(rule, decide(sum) ?? (standsAlone ? undefined : decide(sum + around)));
    }
  }
  return implied;
}
