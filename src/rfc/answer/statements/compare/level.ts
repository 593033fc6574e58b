/** How binding the statement says a thing is: "is optional" against a MUST. */
import { derived } from '../../../support/derived';
import { stems } from '../../../language/terms';
import { meaningOf, MODAL } from '../reading/modals';
import type { Rule } from '../rule';
import type { Statement } from '../statement';
import { agrees, differs, type Finding, type Pairing } from './finding';
import { comparePolarity, deedFor } from './polarity';

/** Whatever is done about a MAY is right. */
export function comparePermission(pairing: Pairing): Finding | undefined {
  if (pairing.rule.strength !== 'may') return undefined;
  // Leave to verify a name is no leave to refuse it.
  const isSameAct = comparePolarity(pairing).basis !== 'guess' || deedFor(pairing)?.negated;
  return agrees('The RFC leaves this to the implementation.', isSameAct ? 'permission' : 'guess');
}

export function compareLevel({ statement, rule }: Pairing): Finding | undefined {
  if (!statement.optional || rule.strength !== 'must' || rule.forbids) return undefined;
  return differs(
    `The statement makes this a matter of choice, but the rule is a ${rule.requirement.level}.`,
    'level',
  );
}

/** How many words on each side of a keyword have to be the same for it to be the same keyword. */
const WORDS_AFTER = 4;
const WORDS_BEFORE = 1;
/** In characters: where those words are looked for. */
const REACH = 80;

/** Each keyword of a text with the words around it, as a key. */
function keywordsIn(text: string): { modal: string; around: string; start: number }[] {
  const lower = text.toLowerCase();
  return [...lower.matchAll(MODAL)].map(({ 0: modal, index: start }) => {
    const end = start + modal.length;
    const before = stems(lower.slice(Math.max(0, start - REACH), start)).slice(-WORDS_BEFORE);
    const after = stems(lower.slice(end, end + REACH)).slice(0, WORDS_AFTER);
    return { modal, around: [...before, '|', ...after].join(' '), start };
  });
}

const statedKeywords = derived(({ text }: Statement) => keywordsIn(text));
const ownKeyword = derived(({ requirement: { text, keywordSpan } }: Rule) => {
  const from = Math.max(0, keywordSpan[0] - REACH);
  return keywordsIn(text.slice(from, keywordSpan[1] + 2 * REACH)).find(
    ({ start, modal }) => from + start + modal.length > keywordSpan[0],
  );
});

const VALUE = /(?<![^\s(])-\d+|\d+|!=|[<>]=?|=/g;

/** With another number, the same words are another rule. */
function hasOnlyItsValues(statement: string, rule: string): boolean {
  const values = new Set(rule.match(VALUE));
  return values.size === 0 || (statement.match(VALUE) ?? []).every((value) => values.has(value));
}

/** A statement in the rule's own words: "…, so servers MUST NOT mask the frames that they send". */
export function compareKeywords({ statement, rule }: Pairing): Finding | undefined {
  if (statedKeywords(statement).length === 0) return undefined;
  const own = ownKeyword(rule);
  const alike = statedKeywords(statement).filter(({ around }) => around === own?.around);
  const [first] = alike;
  if (!own || !first || !hasOnlyItsValues(statement.text, rule.requirement.text)) return undefined;
  if (alike.some(({ modal }) => meaningOf(modal) === meaningOf(own.modal)))
    return agrees('The statement repeats this rule.', 'wording');
  return differs(
    `The statement has ${first.modal.toUpperCase()} where the rule has ${rule.requirement.level}.`,
    'wording',
  );
}
