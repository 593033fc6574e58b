/** Signs that a rule cannot be read alone, or that headings were missed. They share no rule with the analyses. */
import { allBlocks, passages } from '../../../src/rfc/document/blocks';
import { defaultRules, type Document, itemTexts, type Requirement } from '../../../src/rfc/document/document';
import type { List, ListItem, Section } from '../../../src/rfc/document/model';
import { lettersOf, type Measure, type Score } from './measures';

/** About ten pages. */
const LONG_RFC_CHARACTERS = 20_000;
const FEW_SECTIONS = 2;
const OPENING_LETTERS = 40;

export function wholeRuleScores(document: Document): Score[] {
  const rules = defaultRules(document);
  const score = (measure: Measure, among: Requirement[], holds: (rule: Requirement) => unknown): Score => ({
    measure,
    total: among.length,
    misses: among.filter((rule) => !holds(rule)).map(({ id, text }) => `${id} ${text}`),
  });
  const listing = rules.filter(({ items }) => items);
  return [
    score(
      'colons with their items',
      rules.filter(({ text }) => text.endsWith(':')),
      ({ items, continuedIn }) => items ?? continuedIn,
    ),
    score('lists that end', listing, (rule) => !breaksOff(rule)),
    score('steps to the last', listing, (rule) => !stopsEarly(rule, document.sections[rule.sectionIndex])),
    score('rules with a subject or a context', rules, (rule) => namesSubject(rule) || rule.context),
    outlined(document),
    unbroken(document),
  ];
}

function namesSubject({ subject, text }: Requirement): boolean {
  return subject !== undefined && lettersOf(text).includes(lettersOf(subject.split(' ').at(-1) ?? ''));
}

/** The last item ends in "and" or "or", or there is nothing to choose from. */
function breaksOff({ text, items }: Requirement): boolean {
  const texts = itemTexts(items);
  const isChoice = /\b(?:either|one of(?: the following(?: \w+)?)?):$/.test(text);
  return (
    / (?:and|or),?$/i.test(texts.at(-1) ?? '') ||
    (isChoice && texts.length === 1 && !/, | or /.test(texts[0] ?? ''))
  );
}

/** The items hold step 3 of a list, and not the step 4 with which the section's next list opens. */
function stopsEarly({ items }: Requirement, section: Section | undefined): boolean {
  const lists = [...allBlocks(section?.blocks ?? [])].filter(
    (block): block is List => block.type === 'list' && block.style === 'ordered',
  );
  if (lists.length < 2) return false;
  const held = itemTexts(items).map((text) => lettersOf(text).slice(0, OPENING_LETTERS));
  const isHeld = (item: ListItem | undefined): boolean => {
    const opening = lettersOf([...passages(item?.blocks ?? [])][0] ?? '').slice(0, OPENING_LETTERS);
    return opening !== '' && held.some((text) => text.startsWith(opening));
  };
  const count = (item: ListItem | undefined): number => {
    const counter = lettersOf(item?.marker ?? '');
    return /^[a-z]$/.test(counter) ? counter.charCodeAt(0) : Number(counter);
  };
  return lists.some(({ items: steps }, at) => {
    const [last, next] = [steps.at(-1), lists[at + 1]?.items[0]];
    return count(next) === count(last) + 1 && isHeld(last) && !isHeld(next);
  });
}

function outlined({ sections }: Document): Score {
  const length = sections.flatMap(({ blocks }) => [...passages(blocks)]).join('').length;
  const isLong = length >= LONG_RFC_CHARACTERS;
  const misses =
    isLong && sections.length <= FEW_SECTIONS ? [sections.map(({ title }) => title).join(', ')] : [];
  return { measure: 'long RFCs with an outline', total: Number(isLong), misses };
}

/** 5.11 has a 5.10 before it. Some RFCs do skip a number, so the floor is below 100. */
function unbroken({ sections }: Document): Score {
  const numbers = new Set(sections.flatMap(({ number }) => number?.replace(/\.0$/, '') ?? []));
  const wanted = [...numbers].flatMap((number) => {
    const [, parent = '', last] = /^(.*?)(\d+)$/.exec(number) ?? [];
    return Number(last) > 1 ? parent + (Number(last) - 1) : [];
  });
  return {
    measure: 'section numbers without a gap',
    total: wanted.length,
    misses: wanted.filter((number) => !numbers.has(number)),
  };
}
