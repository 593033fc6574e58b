/** A statement that repeats a rule word for word, but perhaps for its keywords, needs no interpreting. */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { strengthOf } from '../language/keywords';
import { wordsIn } from '../language/tokens';
import { wordingOf } from '../language/wording';
import { derived } from '../support/derived';
import type { Verdict } from './verdict';

/** In lower case, as statements and inferred rules write them. "must not not only" comes of negating "must not only". */
const MODAL =
  /\b(?:(?:not )?(?:required|recommended)|optional|(?:must|shall|should|may)(?: not| never){0,2})\b/g;

const TELLING_WORDS = 4;

/** "shall not" means what "must not" means, and "recommended" what "should" means. */
function meaningOf(modal: string): string {
  if (modal === 'not required') return 'may';
  const strength = /must|shall|required/.test(modal)
    ? 'must'
    : /should|recommended/.test(modal)
      ? 'should'
      : 'may';
  return modal.match(/\b(?:not|never)\b/g)?.length === 1 ? `${strength} not` : strength;
}

function withoutModals(text: string): string {
  return wordingOf(text, ' ').replace(MODAL, '#').trim();
}

function modalsOf(text: string): string[] {
  return wordingOf(text, ' ').match(MODAL) ?? [];
}

const rulesOf = derived((document: Document) =>
  defaultRules(document).map((rule) => ({ rule, text: rule.text.toLowerCase() })),
);

/** Few rules have its longest words, and only those are read word by word. */
function rulesWorded(document: Document, wording: string): Requirement[] {
  const longest = wordsIn(wording)
    .sort((a, b) => b.length - a.length)
    .slice(0, TELLING_WORDS);
  return rulesOf(document)
    .filter(({ text }) => longest.every((word) => text.includes(word)) && withoutModals(text) === wording)
    .map(({ rule }) => rule);
}

/** Undefined where the statement is no quotation. */
export function judgeQuotation(
  document: Document,
  statement: string,
  inScope: (sectionIndex: number) => boolean,
): Verdict | undefined {
  const given = modalsOf(statement);
  const quoted = rulesWorded(document, withoutModals(statement)).filter(({ sectionIndex }) =>
    inScope(sectionIndex),
  );
  const placeOf = ({ text, keywordSpan }: Requirement): number =>
    modalsOf(text.slice(0, keywordSpan[0])).length;
  const changed = quoted.filter(
    (rule) => meaningOf(given[placeOf(rule)] ?? '') !== meaningOf(modalsOf(rule.text)[placeOf(rule)] ?? ''),
  );
  const broken = changed.find(({ level }) => strengthOf(level) === 'must');
  const exact = quoted.find(({ text }) => changed.every((other) => other.text !== text));
  const requirement = broken ?? exact ?? changed[0];
  if (!requirement) return undefined;
  if (requirement === exact)
    return { outcome: 'agrees', ground: { requirement, reason: 'The statement repeats this rule.' } };
  // "It MUST be set." may stand in one place and "It MUST NOT be set." in another.
  if (exact)
    return {
      outcome: 'unproved',
      ground: { requirement: exact, reason: `${requirement.id} says otherwise` },
    };
  const reason = `The statement has ${given[placeOf(requirement)]?.toUpperCase()} where the rule has ${requirement.level}.`;
  return { outcome: broken ? 'conflicts' : 'departs', ground: { requirement, reason } };
}
