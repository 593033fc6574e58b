/** The changes for which a later RFC gives new text. */
import type { Requirement } from '../document/document';
import { changedExcerpts, type Excerpt, QuotedText, requirementsAt } from '../document/locate';
import { sectionAt, subtreeEnd } from '../document/sections';
import { type Unit, unitsIn, unitsOf } from '../document/units';
import { hasKeyword } from '../language/keywords';
import { wordingOf } from '../language/wording';
import { inBatches, isRepeatedFrom, isSetOff, type PendingUpdate, quote } from './change';
import { rulesChanged } from './changed-rules';
import type { Naming } from './naming';
import { replacementsIn, type TextChange } from './replacements';
import { statementsOf } from './statements';

/** "The fifth paragraph of Section 10.2.1 is replaced by:" */
const PART_OF_SECTION = /\b(?:paragraph|sentence|bullet)s? (?:of|in) Section /;
const MAX_BATCHES = 4;

/** With each update, the units of the later RFC that it quotes. */
export function changesByText(naming: Naming): (PendingUpdate & { units: Unit[] })[] {
  const { later, earlier } = naming;
  return later.sections.flatMap((section, source) =>
    replacementsIn(section).flatMap((change) => {
      const { before, after } = change;
      const named = sectionsNamed(change, source, naming);
      const within = named.flatMap((root) =>
        [...earlier.sections.keys()].slice(root, subtreeEnd(earlier.sections, root)),
      );
      // With a line for each sentence, it is found although it mends a word or leaves a sentence out.
      const excerpts = new QuotedText(before.replaceAll('. ', '.\n')).locate(earlier.sections, within);
      const holders = [...new Set(excerpts.map(({ sectionIndex }) => sectionIndex))];
      const targets = holders.length > 0 || naming.citesAnother(change.cues.join(' ')) ? holders : named;
      if (targets.length === 0) return [];
      const altered = changedExcerpts(earlier.sections, excerpts, before, after);
      const changed = requirementsAt(earlier, altered);
      // A paragraph may be quoted whole for the sake of one sentence, unless it is labelled as the old text.
      const isAllReplaced =
        change.oldUnits.length <= change.newUnits.length || /^\W{0,80}old/i.test(change.cues[0] ?? '');
      const ended = changed.filter((rule) => isAllReplaced && isRewritten(rule, altered, after));
      const sections = targets.map((target) => sectionAt(earlier.sections, target));
      return newWords(change, (unit) => isRepeatedFrom(sections, unit)).map(({ text, units }, batch) => {
        const update = { basis: 'replaces' as const, source, targets, text, units, score: 1 };
        if (batch === 0 && before) return { ...update, replaced: before, altered, changed, ended };
        const own = statementsOf(later).filter(({ sentence }) => units.includes(sentence));
        return { ...update, changed: rulesChanged(earlier, targets, own, true) };
      });
    }),
  );
}

/** A rule still holds if only its list changes, or if the new text has its own clause and adds to it. */
function isRewritten(
  { sectionIndex, unit, unitSpan: [at], text, keywordSpan }: Requirement,
  altered: Excerpt[],
  after: string,
): boolean {
  const holdsKeyword = (each: Excerpt): boolean =>
    each.sectionIndex === sectionIndex && each.unit === unit && each.start <= at && at < each.end;
  const opening = text.slice(0, keywordSpan[1]).replace(/^.*[,;] (?:but |and )?/s, '');
  const clause = opening + text.slice(keywordSpan[1]).replace(/[,;.](?: .*|$)/, '');
  return altered.some(holdsKeyword) && !wordingOf(after).includes(wordingOf(clause));
}

/** By its cues, else by the sentences just before them, else by a heading above. */
function sectionsNamed({ opening, cues, before }: TextChange, source: number, naming: Naming): number[] {
  const first = opening[0] as Unit;
  const previous = unitsIn(first.section, unitsOf(first.section)[first.index - 1]?.paragraph ?? [0, 0]);
  const lead = [...previous, ...opening]
    .filter((unit) => unit.index > 0 && !isSetOff(unit))
    .map(({ text }) => text);
  const bareIsEarlier =
    (naming.cites(cues.join(' ')) || naming.isAbout(source, first.index) === true) &&
    (before !== '' || naming.isUnderChangeHeading(source) || cues.some((cue) => PART_OF_SECTION.test(cue)));
  const named = [...cues, ...lead.reverse()].map((text) => naming.inSentence(text, bareIsEarlier).earlier);
  return named.find(({ length }) => length > 0) ?? naming.inHeadings(source);
}

/** A short text whole. Of a long one, the units that the earlier RFC does not have, its rules first. */
function newWords(
  { opening, cues, before, after, newUnits }: TextChange,
  isKept: (unit: Unit) => boolean,
): { text: string; units: Unit[] }[] {
  if (newUnits.length === 0) return [{ text: cues.at(-1) ?? '', units: opening }];
  // Without the old words, only the cue says where the new ones go.
  const cue = !before && (cues[0]?.split(' ').length ?? 0) > 3 ? opening.slice(-1) : [];
  const all = [...cue, ...newUnits];
  if (inBatches(all, 2).length === 1) return [{ text: cue.length > 0 ? quote(all) : after, units: all }];
  // A figure is quoted with the lines that stay.
  const fresh = all.filter((unit) => unit.kind === 'line' || !isKept(unit));
  const batches = inBatches(fresh.length > 0 ? fresh : all, MAX_BATCHES);
  const rulesFirst = fresh.toSorted((a, b) => Number(hasKeyword(b.text)) - Number(hasKeyword(a.text)));
  const fitting = batches.flat().length < fresh.length ? inBatches(rulesFirst, MAX_BATCHES) : batches;
  return fitting.map((units) => ({ text: quote(units), units }));
}
