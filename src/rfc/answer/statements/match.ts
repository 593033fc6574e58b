/** Joins the two steps: finds candidates, compares each, and shares out the chance of being the deciding rule. */
import type { Document, Requirement } from '../../document/document';
import { roleFilter } from '../../extract/roles/filter';
import { sectionAt } from '../../document/sections';
import { compare } from './compare/compare';
import { find, soughtTerms } from './find';
import { Overlap } from './overlap';
import { ruleOf, titleOf } from './rule';
import { ruleIndexOf } from './rule-index';
import type { Evidence } from './signs';
import type { Statement } from './statement';
import { odds, RELEVANCE } from './weights';

export interface Match extends Evidence {
  /** That it is the deciding rule. What the matches leave of 1 is the chance that there is none. */
  chance: number;
}

const CANDIDATES = 16;
/** A count from which a term is taken to stand in the rule itself, and not only near it. */
const FULL_COUNT = 0.8;

/** Best first. */
export function findMatches(
  document: Document,
  statement: Statement,
  inScope: (requirement: Requirement) => boolean,
): Match[] {
  const index = ruleIndexOf(document);
  const sought = soughtTerms(index, statement.tokens);
  const overlap = new Overlap(index, sought);
  const binds = statement.actor === undefined ? undefined : roleFilter(document, statement.actor);
  const matches = find(index, statement.tokens, sought, inScope, CANDIDATES).map(
    ({ item: requirement, index: place, score }) => {
      const pairing = {
        statement,
        rule: ruleOf(requirement),
        overlap,
        bindsOther: binds?.(requirement) === false,
        title: titleOf(sectionAt(document.sections, requirement.sectionIndex)),
      };
      const match: Match = Object.assign(pairing, {
        finding: compare(pairing),
        score: score / index.rules.rarity(),
        presence: (term: string) => Math.min(1, Math.sqrt(index.rules.count(term, place) / FULL_COUNT)),
        chance: 0,
      });
      match.chance = odds(RELEVANCE, match);
      return match;
    },
  );
  // Where the statement has a rule's own words, looser comparisons with other rules only mislead.
  const repeated = matches.filter(({ finding, chance }) => finding.basis === 'wording' && chance > 1);
  for (const match of matches) if (repeated.length > 0 && !repeated.includes(match)) match.chance = 0;
  const total = matches.reduce((sum, { chance }) => sum + chance, 1);
  for (const match of matches) match.chance /= total;
  return matches.sort((a, b) => b.chance - a.chance);
}
