/** Puts errata on the sections and the requirements that they are about. */
import { passages } from '../blocks';
import type { Document, Item, Requirement } from '../document';
import { ancestorsOf } from '../sections';
import type { Erratum } from './erratum';
import { letters, locate, namedSections, type Place } from './locate';

export interface PlacedErratum extends Erratum {
  /** Where its original text stands; failing that, the sections that it names. */
  sectionIndexes: number[];
  /** The requirements whose words it quotes. */
  quoted: Requirement[];
  /** Those of them that read differently in its corrected text. */
  changed: Requirement[];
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

export function placeErrata(document: Document, errata: Erratum[]): PlacedErratum[] {
  if (errata.length === 0) return [];
  const { sections } = document;
  const texts = sections.map(({ title, blocks }) => letters([title, ...passages(blocks)].join('')));
  const spans = spansBySection(document, texts);

  return errata.map((erratum) => {
    const named = namedSections(sections, erratum.section);
    const isNamed = (index: number): boolean =>
      [index, ...ancestorsOf(sections, index)].some((at) => named.includes(at));
    const places = locate(texts, erratum, isNamed);
    const quoted = new Set<Requirement>();
    const changed = new Set<Requirement>();
    const isChanged = changeTest(erratum);
    for (const place of places) {
      for (const span of spans.get(place.sectionIndex) ?? []) {
        const [start, end] = [Math.max(span.start, place.start), Math.min(span.end, place.end)];
        if (end - start < Math.min(MIN_OVERLAP_LETTERS, place.end - place.start, span.end - span.start))
          continue;
        quoted.add(span.requirement);
        if (isChanged(span, place, texts[place.sectionIndex]?.slice(start, end) ?? ''))
          changed.add(span.requirement);
      }
    }
    const sectionIndexes =
      places.length > 0 ? [...new Set(places.map(({ sectionIndex }) => sectionIndex))] : named;
    return { ...erratum, sectionIndexes, quoted: [...quoted], changed: [...changed] };
  });
}

/** Case, punctuation and operators count here: "must" becomes "MUST", "<" becomes "<=", a clause is added before the full stop. */
function wording(text: string): string {
  return text.replace(/[^\p{L}\p{N}.,;:<>=+/]+/gu, '');
}

function changeTest(erratum: Erratum): (span: Span, place: Place, overlap: string) => boolean {
  const [before, after] = [wording(erratum.original), wording(erratum.corrected)];
  const [lettersBefore, lettersAfter] = [letters(erratum.original), letters(erratum.corrected)];
  return (span, place, overlap) => {
    const sentence = wording(span.text);
    if (before.includes(sentence)) return !after.includes(sentence);
    const isAllThatIsQuoted = overlap.length === place.end - place.start && overlap === lettersBefore;
    return isAllThatIsQuoted || !lettersAfter.includes(overlap);
  };
}

function itemTexts(items: Item[] = []): string[] {
  return items.flatMap((item) => [item.text, ...itemTexts(item.items)]);
}

function spansBySection({ requirements }: Document, texts: string[]): Map<number, Span[]> {
  const spans = new Map<number, Span[]>();
  let previous: Span | undefined;
  for (const requirement of requirements) {
    const { sectionIndex } = requirement;
    const text = texts[sectionIndex] ?? '';
    const inSection = spans.get(sectionIndex) ?? [];
    spans.set(sectionIndex, inSection);
    // Requirements are in document order, so a sentence that stands twice is found at each of its places in turn.
    const isNextKeyword =
      previous?.text === requirement.text && previous.requirement.keywordSpan[0] < requirement.keywordSpan[0];
    let from =
      previous?.requirement.sectionIndex !== sectionIndex ? 0 : previous.start + Number(!isNextKeyword);
    for (const [position, part] of [requirement.text, ...itemTexts(requirement.items)].entries()) {
      const wanted = letters(part);
      const ahead = text.indexOf(wanted, from);
      const start = ahead >= 0 ? ahead : text.indexOf(wanted);
      if (start < 0 || !wanted) continue;
      const span = { requirement, text: part, start, end: start + wanted.length };
      inSection.push(span);
      if (position === 0) previous = span;
      from = span.end;
    }
  }
  return spans;
}
