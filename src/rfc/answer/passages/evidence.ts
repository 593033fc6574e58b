/** What speaks for a passage: where each sought word stands in and around it, and what kind of passage it is. */
import { lengthPenalty, saturated } from '../../language/bm25';
import { stems } from '../../language/terms';
import { firstFrom } from '../../support/collections';
import { derived } from '../../support/derived';
import type { Collection, CutSource } from './collection';
import type { Passage } from './passage';
import { merged, type Sought } from './sought';
import { traitsFor } from './traits';
import type { PassageTraits, Presence } from './weights';

export interface Evidence {
  /** One for each sought word. */
  presences: Presence[];
  traits: PassageTraits;
}

/** In words, as RFCs have them. */
const USUAL_LENGTH = { passage: 22, paragraph: 60, section: 250 };
/** In sentences: how far back a subject is still in the reader's mind. */
const RECENT = 5;
/** In words: where an English sentence names what it is about. */
const OPENING = 6;
/** "TLS" says little of a passage of the TLS specification. */
const IN_DOCUMENT_TITLE = 0.4;
const POINTS_BACK = /\b(?:this|these|those|such|it|they)\b/i;

const subjectOf = derived(({ documentTitle }: CutSource) => new Set(stems(documentTitle)));

export function evidenceFor(
  collection: Collection,
  text: string,
  sought: Sought[],
): (passage: Passage) => Evidence {
  const { starts } = collection.concordance;
  const traitsOf = traitsFor(text);
  const startOf = (index: number): number => starts[index] ?? 0;
  const countIn = (places: Int32Array, from: number, to: number): number =>
    from < to ? firstFrom(places, startOf(to)) - firstFrom(places, startOf(from)) : 0;
  const matched = merged(sought.filter(({ traits }) => !traits.pair).map(({ any }) => any));
  const covered = (index: number, most = Infinity): number => {
    const [start, length] = [startOf(index), Math.min(most, startOf(index + 1) - startOf(index))];
    return (firstFrom(matched, start + length) - firstFrom(matched, start)) / (length || 1);
  };

  return (passage) => {
    const { index, from, to, introducesUntil, leadIn } = passage;
    const section = collection.sections[passage.sectionIndex] as CutSource;
    const first = index > from && POINTS_BACK.test(passage.text) ? index - 1 : index;
    const subject = subjectOf(section);
    const presences = sought.map(({ own, any, fullness, stems: sought }): Presence => {
      if (countIn(any, section.from - 1, section.to) === 0) return ABSENT;
      const worth = sought.every((each) => subject.has(each)) ? IN_DOCUMENT_TITLE : 1;
      const holds = (start: number, end = start + 1): number =>
        countIn(any, start, end) && worth * (countIn(own, start, end) ? 1 : fullness);
      const density = (start: number, end: number, usual: number): number => {
        const all = countIn(any, start, end);
        const count = all && fullness * all + (1 - fullness) * countIn(own, start, end);
        return worth * saturated(count / lengthPenalty((startOf(end) - startOf(start)) / usual));
      };
      const title = holds(section.from);
      let close = Math.max(title, holds(first, index + 1), holds(to, introducesUntil));
      for (let outer = leadIn; outer; outer = outer.leadIn) close = Math.max(close, holds(outer.index));
      const recent = holds(Math.max(section.from, Math.min(from, index - RECENT)), to);
      return {
        held: holds(index),
        close,
        around: Math.max(close, recent, holds(section.from - 1)),
        title,
        passage: density(index, index + 1, USUAL_LENGTH.passage),
        paragraph: density(from, to, USUAL_LENGTH.paragraph),
        section: density(section.from, section.to, USUAL_LENGTH.section),
      };
    });
    const traits = {
      ...traitsOf(passage, section),
      length: Math.log(1 + (startOf(index + 1) - startOf(index)) / USUAL_LENGTH.passage),
      titleAsked: covered(section.from),
      leadInAsked: leadIn ? covered(leadIn.index) : 0,
      openingAsked: passage.kind === 'sentence' ? covered(index, OPENING) : 0,
    };
    return { presences, traits };
  };
}

const ABSENT: Presence = { held: 0, close: 0, around: 0, title: 0, passage: 0, paragraph: 0, section: 0 };
