/** Puts errata on the sections and the requirements that they are about. */
import { oneLine, passages } from '../document/blocks';
import { derived } from '../support/derived';
import { type Document, itemTexts, type Requirement } from '../document/document';
import { changedExcerpts, type Excerpt, QuotedText } from '../document/locate';
import type { Section } from '../document/model';
import { findKeywords } from '../language/keywords';
import { sectionAt, subtreeEnd } from '../document/sections';
import type { Erratum } from '../document/erratum';
import { letters, verbatim } from '../language/wording';
import { locate, namedSections, quotationsOf } from './locate';

export interface PlacedErratum extends Erratum {
  /** Where its original text stands; failing that, the sections that it names. */
  sectionIndexes: number[];
  /** The units that its original text quotes, and those of them that read differently in its corrected text. */
  quoted: Excerpt[];
  altered: Excerpt[];
  /** The requirements that read differently in its corrected text, or that it adds a rule to. */
  changed: Requirement[];
  /** Those; or, where it changes only the words around them, the requirements that it quotes. */
  touched: Requirement[];
}

/** A stretch of a requirement's sentence, or of one of its items. */
interface Span {
  requirement: Requirement;
  text: string;
  start: number;
  end: number;
}

/** A quotation that starts with the last word of the sentence before it is not about that sentence. */
const MIN_OVERLAP_LETTERS = 12;

/** Most errata name the right section, and most calls show a few sections, so most sections are never looked at. */
export class ErrataPlacer {
  constructor(private readonly document: Document) {}

  readonly #lettersIn = derived(({ title, blocks }: Section) =>
    letters([title, ...passages(blocks)].join('')),
  );

  readonly #spansIn = derived((section: Section) => {
    const { sections, requirements } = this.document;
    const own = requirements.filter(({ sectionIndex }) => sections[sectionIndex] === section);
    return spansOf(own, this.#lettersIn(section));
  });

  /** False only where `place` would put it on no requirement of this section. */
  mayQuote(erratum: Erratum, section: Section): boolean {
    const { whole, lines } = quotationsOf(erratum);
    return [whole, ...lines].some((quote) => this.#lettersIn(section).includes(quote));
  }

  readonly place = derived((erratum: Erratum): PlacedErratum => {
    const { sections } = this.document;
    const lettersOf = (index: number): string => this.#lettersIn(sectionAt(sections, index));
    const all = [...sections.keys()];
    const roots = namedSections(sections, erratum.section);
    const named = [...new Set(roots.flatMap((root) => all.slice(root, subtreeEnd(sections, root))))];
    const places = locate(erratum, { lettersOf, named, all });
    const quoted = new Set<Requirement>();
    const changed = new Set<Requirement>();
    const isChanged = changeTest(erratum);
    for (const place of places) {
      for (const span of this.#spansIn(sectionAt(sections, place.sectionIndex))) {
        const [start, end] = [Math.max(span.start, place.start), Math.min(span.end, place.end)];
        if (end - start < Math.min(MIN_OVERLAP_LETTERS, place.end - place.start, span.end - span.start))
          continue;
        quoted.add(span.requirement);
        if (isChanged(span.text, lettersOf(place.sectionIndex).slice(start, end)))
          changed.add(span.requirement);
      }
    }
    // A rule that the erratum adds has no sentence of its own in the RFC, and must not be missed.
    const last = [...quoted].findLast(({ inferred }) => !inferred);
    if (last && changed.size === 0 && addsRule(erratum)) changed.add(last);
    const sectionIndexes =
      places.length > 0 ? [...new Set(places.map(({ sectionIndex }) => sectionIndex))] : roots;
    // An RFC with keywords shows no inferred rule by default, so one of those alone is no landing.
    const touched = [...changed].some(({ inferred }) => !inferred) ? changed : quoted;
    const excerpts = new QuotedText(erratum.original).locate(
      sections,
      named,
      /global/i.test(erratum.section),
    );
    const altered = changedExcerpts(sections, excerpts, erratum.original, erratum.corrected);
    return {
      ...erratum,
      quoted: excerpts,
      altered,
      sectionIndexes,
      changed: [...changed],
      touched: [...touched],
    };
  });
}

function addsRule({ original, corrected }: Erratum): boolean {
  return findKeywords(oneLine(corrected)).length > findKeywords(oneLine(original)).length;
}

/** Case, punctuation and operators count here: "must" becomes "MUST", "<" becomes "<=", a clause is added before the full stop. */
function punctuated(text: string): string {
  return verbatim(text)
    .filter((token) => letters(token) || '.,;:<>=+/'.includes(token))
    .join('');
}

/** `overlap` is the part of the sentence that the erratum quotes, as letters. */
function changeTest({ original, corrected }: Erratum): (sentence: string, overlap: string) => boolean {
  const [before, after] = [punctuated(original), punctuated(corrected)];
  const [lettersBefore, lettersAfter] = [letters(original), letters(corrected)];
  return (sentence, overlap) => {
    const whole = punctuated(sentence);
    if (before.includes(whole)) return !after.includes(whole);
    return overlap === lettersBefore || !lettersAfter.includes(overlap);
  };
}

/** Where one section's requirements stand in its letters. */
function spansOf(requirements: Requirement[], sectionLetters: string): Span[] {
  const spans: Span[] = [];
  let previous: Span | undefined;
  for (const requirement of requirements) {
    // They are in document order, so a sentence that stands twice is found at each of its places in turn.
    const isNextKeyword =
      previous?.text === requirement.text && previous.requirement.keywordSpan[0] < requirement.keywordSpan[0];
    let from = previous ? previous.start + Number(!isNextKeyword) : 0;
    for (const [position, text] of [requirement.text, ...itemTexts(requirement.items)].entries()) {
      const wanted = letters(text);
      const ahead = sectionLetters.indexOf(wanted, from);
      const start = ahead >= 0 ? ahead : sectionLetters.indexOf(wanted);
      if (start < 0 || !wanted) continue;
      const span = { requirement, text, start, end: start + wanted.length };
      spans.push(span);
      if (position === 0) previous = span;
      from = span.end;
    }
  }
  return spans;
}
