/** The changes for which a later RFC gives new text. */
import type { Document } from '../document/document';
import { sectionAt, subtreeEnd } from '../document/sections';
import { RARITY } from '../language/text-index';
import { letters } from '../language/wording';
import { findKeywords } from '../language/keywords';
import { type Change, inRuns } from './change';
import { rulesChanged, rulesReplaced } from './changed-rules';
import { earlierOf, sectionsQuoted } from './earlier';
import type { Naming } from './naming';
import { paragraphsOf, sentencesIn } from './paragraphs';
import { type Replacement, replacementsIn } from './replacements';
import { quoted, statementsOf } from './statements';

/** Text that replaces a paragraph keeps at least this much of it. */
const REWRITTEN_PARAGRAPH = 0.45;
const OF_TEXT = /\b(?:text|paragraph|sentence|NEW|[Tt]his (?:document|specification))\b/;
/** "The fifth paragraph of Section 10.2.1 is replaced by:" */
const PART_OF_SECTION = /\b(?:paragraph|sentence|bullet)s? (?:of|in) Section /;
const MAX_RUNS = 4;

export function changesByText(later: Document, earlier: Document, naming: Naming): Change[] {
  return later.sections.flatMap((section, source) =>
    replacementsIn(section).flatMap((replacement) => {
      const targets = targetsOf(replacement, source, later, earlier, naming);
      if (targets.length === 0) return [];
      const { span, before, after } = replacement;
      const statements = statementsOf(later).filter(
        ({ sectionIndex, paragraph }) =>
          sectionIndex === source && paragraph >= span[0] && paragraph <= span[1],
      );
      const changed = before.length > 0 ? rulesReplaced(earlier, targets, before, after) : undefined;
      const kept = targets.map((target) => earlierOf(earlier).letters[target]).join();
      const verdict = statementsOf(later).find(
        ({ sectionIndex, text }) => sectionIndex === source && text.startsWith(replacement.cues.at(-1) ?? ''),
      );
      return (after.length === 0 && verdict ? [verdict.text] : newWords(replacement, kept)).map(
        (text, run): Change => {
          const own = statements.filter((statement) =>
            text.includes(statement.rules[0]?.text ?? statement.text),
          );
          return {
            ...{ basis: 'replaces', source, targets, text, score: 1 },
            replaced: run === 0 && before.length > 0 ? before.join('\n') : undefined,
            changed: run === 0 && changed ? changed : rulesChanged(earlier, targets, own, 'replaces'),
          };
        },
      );
    }),
  );
}

/** Where its old text stands; else the section that it names; else the paragraph that its text is most like. */
function targetsOf(
  replacement: Replacement,
  source: number,
  later: Document,
  earlier: Document,
  naming: Naming,
): number[] {
  const { span, cues, before, after } = replacement;
  const isAbout = naming.cites(cues.join(' ')) || naming.isAbout(source, span[0]);
  const sentencesBefore = paragraphsOf(sectionAt(later.sections, source))
    .slice(Math.max(0, span[0] - 1), span[0] + 1)
    .flatMap(({ text, isSetOff }) => (isSetOff ? [] : sentencesIn(text)));
  const bareIsEarlier =
    isAbout === true &&
    (before.length > 0 ||
      naming.isUnderChangeHeading(source) ||
      cues.some((cue) => PART_OF_SECTION.test(cue)));
  const [named = naming.inHeadings(source)] = [...cues, ...sentencesBefore.reverse()]
    .map((text) => naming.inSentence(text, bareIsEarlier).earlier)
    .filter(({ length }) => length > 0);
  const isNamed = (index: number): boolean =>
    named.some((root) => index >= root && index < subtreeEnd(earlier.sections, root));

  const holders = sectionsQuoted(earlierOf(earlier), before);
  if (holders.length > 0) return holders.some(isNamed) ? holders.filter(isNamed) : holders;
  if (naming.citesAnother(cues.join(' ')) || (isAbout === false && named.length === 0)) return [];
  // A protocol too replaces one thing with another, and adds the following.
  const isOfText =
    naming.isUnderChangeHeading(source) || cues.some((cue) => OF_TEXT.test(cue) || naming.cites(cue));
  if (named.length === 0 && !isOfText) return [];
  const [alike] = earlierOf(earlier)
    .paragraphs.likenessTo((before.length > 0 ? before : [...cues, ...after]).join(' '), RARITY.sentences)
    .best(3)
    .filter(
      ({ item, score }) =>
        score >= REWRITTEN_PARAGRAPH && (named.length > 0 ? isNamed(item.sectionIndex) : isAbout),
    );
  return [...new Set([...named, ...(alike ? [alike.item.sectionIndex] : [])])];
}

/** A short text whole. Of a long one, the sentences that the earlier RFC does not have, its rules first. */
function newWords({ cues, before, after, isInline }: Replacement, kept: string): string[] {
  if (isInline || after.length === 0) return cues.slice(-1);
  // Without the old words, only the cue says where the new ones go.
  const paragraphs =
    before.length === 0 && (cues[0]?.split(' ').length ?? 0) > 3 ? [...cues, ...after] : after;
  if (
    inRuns(
      paragraphs.map((text) => ({ text })),
      2,
    ).length === 1
  )
    return [paragraphs.join('\n')];
  const sentences = paragraphs.flatMap((whole, paragraph) =>
    (whole.includes('\n') ? [whole] : sentencesIn(whole)).map((text) => ({
      paragraph,
      start: whole.indexOf(text),
      text,
    })),
  );
  const fresh = sentences.filter(({ text }) => !kept.includes(letters(text)));
  const isRule = ({ text }: { text: string }): number => Number(findKeywords(text).length > 0);
  const runs = inRuns(fresh.length > 0 ? fresh : sentences, MAX_RUNS);
  const fitting =
    runs.flat().length < fresh.length
      ? inRuns(
          fresh.toSorted((a, b) => isRule(b) - isRule(a)),
          MAX_RUNS,
        )
      : runs;
  return fitting.map(quoted);
}
