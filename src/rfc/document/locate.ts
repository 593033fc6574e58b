/** Finds text from outside, such as an erratum's original or a later RFC's OLD block, and gives the units that hold it. */
import { letters, verbatim } from '../language/wording';
import { firstFrom, tally } from '../support/collections';
import { derived } from '../support/derived';
import { memoize } from '../support/memoize';
import { type Document, type Requirement, requirementsIn } from './document';
import type { Section } from './model';
import { sectionAt } from './sections';
import { unitsOf } from './units';

/** A unit by its address, and the part of its text that is quoted: [start, end). */
export interface Excerpt {
  sectionIndex: number;
  unit: number;
  start: number;
  end: number;
}

/** Fewer letters than this turn up by chance. */
const DISTINCTIVE_LETTERS = 24;
/** A quotation that starts with the last word of the sentence before it is not about that sentence. */
const MIN_EXCERPT_CHARACTERS = 15;
const MAX_OCCURRENCES = 200;
/** Each line of a misquoted passage is searched for alone; a few errata quote a whole appendix. */
const MAX_LINES = 120;

/** A section's letters as one string, and where each unit starts in it. */
const lettersOf = derived((section: Section) => {
  let text = '';
  const starts = Int32Array.from(unitsOf(section), (unit) => {
    const start = text.length;
    text += letters(unit.text);
    return start;
  });
  return { text, starts };
});

/** Text to look for. Wrapping, capitals and punctuation do not count. */
export class QuotedText {
  readonly #whole: string;
  /** Its lines, without their bullets, that are long enough to be looked for alone. */
  readonly #lines: string[];

  constructor(text: string) {
    this.#whole = letters(text);
    this.#lines = text
      .split(/\n|\.{3}|…/)
      .map((line) => letters(line.replace(/^[\s|]*(?:o|\(?\w{1,2}[.)])\s/, '')))
      .filter((line) => line.length >= DISTINCTIVE_LETTERS)
      .slice(0, MAX_LINES);
  }

  /** False only where `locate` would find nothing in this section. It reads no other. */
  mayBeIn(section: Section): boolean {
    return [this.#whole, ...this.#lines].some((part) => lettersOf(section).text.includes(part));
  }

  /**
   * The `likely` sections are tried first, and the others are read only if those fail.
   * A few words say where they are only if they stand once, unless `everywhere` asks for all of their places.
   */
  locate(sections: Section[], likely: number[], everywhere = false): Excerpt[] {
    const all = [...sections.keys()];
    const { length } = this.#whole;
    let whole = occurrences(this.#whole, sections, likely);
    if (whole.length === 0 && length >= DISTINCTIVE_LETTERS / 2)
      whole = occurrences(this.#whole, sections, all);
    if (length < DISTINCTIVE_LETTERS) return whole.length === 1 || everywhere ? whole.flat() : [];
    if (whole.length > 0) return whole.flat();

    // Misquoted, cut with "...", or mixed with remarks: the lines that are found mark the places.
    const inLikely = this.#lines.flatMap((line) => occurrences(line, sections, likely).flat());
    if (inLikely.length > 0) return inLikely;
    const byLine = this.#lines.map((line) => occurrences(line, sections, all).flat());
    // One line may also stand elsewhere, so only the sections that hold most of them count.
    const counts = tally(byLine.flatMap((found) => [...new Set(found.map((each) => each.sectionIndex))]));
    const most = Math.max(...counts.values());
    return byLine.flat().filter(({ sectionIndex }) => counts.get(sectionIndex) === most);
  }
}

function occurrences(wanted: string, sections: Section[], among: number[]): Excerpt[][] {
  const found: Excerpt[][] = [];
  for (const sectionIndex of wanted ? among : []) {
    const section = sectionAt(sections, sectionIndex);
    const { text, starts } = lettersOf(section);
    let from = text.indexOf(wanted);
    for (; from >= 0 && found.length < MAX_OCCURRENCES; from = text.indexOf(wanted, from + wanted.length)) {
      const to = from + wanted.length;
      const units = unitsOf(section).slice(firstFrom(starts, from + 1) - 1, firstFrom(starts, to));
      found.push(
        units.flatMap(({ text: printed, index }) => {
          const offsets = Array.from(printed.matchAll(/[\p{L}\p{N}]/gu), (letter) => letter.index);
          const before = starts[index] ?? 0;
          // The signs at the ends of a unit go with its first and its last letter.
          const start = from > before ? (offsets[from - before] ?? 0) : 0;
          const end = to - before < offsets.length ? (offsets[to - before - 1] ?? 0) + 1 : printed.length;
          const isStray = units.length > 1 && end - start < Math.min(MIN_EXCERPT_CHARACTERS, printed.length);
          return isStray ? [] : { sectionIndex, unit: index, start, end };
        }),
      );
    }
  }
  return found;
}

/** The requirements that stand in these units, or have them among their items. */
export function requirementsAt(document: Document, excerpts: Excerpt[]): Requirement[] {
  const found = excerpts.flatMap(({ sectionIndex, unit }) =>
    requirementsIn(document, sectionIndex).filter(({ units, itemUnits = units }) =>
      [units, itemUnits].some(([from, to]) => unit >= from && unit < to),
    ),
  );
  return [...new Set(found)];
}

/** Of the excerpts at which `before` was located, those that read differently in `after`. */
export function changedExcerpts(
  sections: Section[],
  excerpts: Excerpt[],
  before: string,
  after: string,
): Excerpt[] {
  const [exact, loose] = [memoize(wordsAndSigns), memoize(wordsAlone)];
  return excerpts.filter(({ sectionIndex, unit, start, end }) => {
    const text = unitsOf(sectionAt(sections, sectionIndex))[unit]?.text ?? '';
    if (exact(before).includes(exact(text))) return !exact(after).includes(exact(text));
    // A part of the unit is quoted, or its signs are misquoted.
    const part = loose(text.slice(start, end));
    return part === loose(before) || !loose(after).includes(part);
  });
}

/** "must" becomes "MUST", "<" becomes "<=", a clause is added before the full stop. */
function wordsAndSigns(text: string): string {
  return spaced(verbatim(text).filter((token) => letters(token) || '.,;:<>=+/'.includes(token)));
}

function wordsAlone(text: string): string {
  return spaced(verbatim(text).map(letters).filter(Boolean));
}

/** With a space at each end, so that "30" is not found in "300". */
function spaced(tokens: string[]): string {
  return ` ${tokens.join(' ')} `;
}
