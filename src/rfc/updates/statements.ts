/** The sentences by which an RFC can change another: its rules, and those that say that something changes. */
import { defaultRules, type Document, itemTexts, type Requirement } from '../document/document';
import { strengthOf, findKeywords } from '../language/keywords';
import { splitSentences } from '../language/sentences';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { bySentence } from '../requirements/clauses';
import { sectionKinds } from '../definitions/kinds';
import { inRuns } from './change';
import { declaresChange, saysChange } from './change-words';
import { type Paragraph, paragraphsOf, sentencesIn } from './paragraphs';
import { replacementsIn } from './replacements';
import { inOldText } from './superseded';

export interface Statement {
  sectionIndex: number;
  /** Where it stands: the section's paragraph, and the offset in that. */
  paragraph: number;
  start: number;
  /** With the list that it introduces. */
  text: string;
  /** Its keywords. A sentence without any says that something changes. */
  rules: Requirement[];
  /** It has a word of change, though that may be a protocol's deed and not the document's. */
  mayChange: boolean;
  /** It lays down a rule or declares a change, and so can change a section without naming it. */
  isOperative: boolean;
}

export const statementsOf = derived((document: Document): Statement[] => {
  const kinds = sectionKinds(document.sections);
  const own = defaultRules(document).filter(
    (rule) => rule.in !== 'code' && !(rule.inferred && strengthOf(rule.level) === 'may'),
  );
  const rulesIn = groupBy(own, ({ sectionIndex }) => sectionIndex);
  return document.sections.flatMap((section, sectionIndex) => {
    if (kinds[sectionIndex] === 'none' || kinds[sectionIndex] === 'example') return [];
    const paragraphs = paragraphsOf(section);
    const oldText = new Set(replacementsIn(section).flatMap(({ before }) => before));
    // A header may leave out what the index says that it updates, and its old rules are then not marked.
    const sectionRules = rulesIn.get(sectionIndex) ?? [];
    const old = new Set(document.front.updates ? [] : inOldText(sectionRules, replacementsIn(section)));
    let paragraph = 0;
    const ruled = bySentence(sectionRules.filter((rule) => !old.has(rule))).flatMap((rules): Statement[] => {
      const [{ text = '', items = [], term = '', in: place } = {}] = rules;
      const isHolder = (each: Paragraph): boolean =>
        place === 'table' ? !each.isProse && each.text.startsWith(term || text) : each.text.includes(text);
      const holder = paragraphs.findIndex(
        (each, at) => at >= paragraph && !oldText.has(each.text) && isHolder(each),
      );
      paragraph = Math.max(paragraph, holder);
      const start = paragraphs[paragraph]?.text.indexOf(text) ?? -1;
      // A rule in a table is put together from its headings, so it is its row that is quoted.
      const row = place === 'table' && paragraphs[holder]?.text;
      // "MUST be zero." needs its term.
      const opening =
        start === 0 && paragraphs[paragraph - 1]?.text.startsWith(term) && !text.includes(term)
          ? [paragraphs[paragraph - 1]?.text]
          : [];
      const before = antecedentOf(paragraphs[paragraph]?.text.slice(0, Math.max(start, 0)) ?? '', text);
      const whole = row || [...opening, before + text, ...itemTexts(items)].join('\n');
      return [
        {
          sectionIndex,
          paragraph,
          start: start - before.length,
          text: whole,
          rules,
          mayChange: saysChange(text),
          isOperative: true,
        },
      ];
    });
    const changing = paragraphs.flatMap(({ text, isProse }, at) =>
      (isProse && !oldText.has(text) ? splitSentences(text) : [])
        .filter(
          (sentence) => saysChange(sentence.text) && !ruled.some((rule) => rule.text.includes(sentence.text)),
        )
        .map(({ text: sentence, start }): Statement => ({
          ...{
            sectionIndex,
            paragraph: at,
            start,
            text: [sentence, ...(sentence.endsWith(':') ? announced(paragraphs, at) : [])].join('\n'),
            rules: [],
            mayChange: true,
          },
          isOperative: declaresChange(sentence) && kinds[sectionIndex] !== 'registry',
        })),
    );
    const distinct = ruled.filter((each, at) => each.text !== ruled[at - 1]?.text);
    return [...distinct, ...changing].sort(inTextOrder);
  });
});

/** "It MUST be zero." comes with the sentence before it, unless that is a statement of its own. */
function antecedentOf(textBefore: string, sentence: string): string {
  const last = /^(?:It|They|Such|Otherwise|This (?:MUST|SH|MAY))\b/.test(sentence)
    ? sentencesIn(textBefore.trim()).at(-1)
    : '';
  return last && findKeywords(last).length === 0 && !saysChange(last) ? `${last} ` : '';
}

/** What "… is changed as follows:" introduces: the next paragraph, or the start of a list. */
function announced(paragraphs: Paragraph[], at: number): string[] {
  const rest = paragraphs.slice(at + 1);
  const end = rest.findIndex(({ isSetOff }) => !isSetOff);
  return (inRuns(rest.slice(0, end < 0 ? undefined : Math.max(end, 1)), 2)[0] ?? []).map(({ text }) => text);
}

type Placed = Pick<Statement, 'paragraph' | 'start' | 'text'>;

function inTextOrder(a: Placed, b: Placed): number {
  return a.paragraph - b.paragraph || a.start - b.start;
}

/** Some statements of one section as a quotation, with a mark wherever they do not follow one another. */
export function quoted(statements: Placed[]): string {
  return statements
    .toSorted(inTextOrder)
    .map(({ text, paragraph, start }, at, all) => {
      const before = all[at - 1];
      if (!before) return text;
      const follows = before.paragraph === paragraph && before.start + before.text.length + 1 === start;
      return `${follows ? ' ' : ' […] '}${text}`;
    })
    .join('');
}
