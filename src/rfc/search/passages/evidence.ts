/** What speaks for a passage: where each sought word stands in and around it, and what kind of passage it is. */
import { lengthPenalty, saturated } from '../../language/bm25';
import { stems } from '../../language/terms';
import { firstFrom } from '../../support/collections';
import { remembered } from '../../support/remembered';
import type { Collection, CutSource } from './collection';
import type { Passage } from './passage';
import type { Sought } from './sought';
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

export const ABSENT: Presence = {
  held: 0,
  close: 0,
  around: 0,
  title: 0,
  passage: 0,
  paragraph: 0,
  section: 0,
};

export function evidenceFor(
  collection: Collection,
  text: string,
  sought: Sought[],
): (passage: Passage) => Evidence {
  const { starts } = collection.concordance;
  const traitsOf = traitsFor(text);
  const subjectOf = remembered((title) => new Set(stems(title)));
  const lengthOf = (from: number, to = from + 1): number => (starts[to] ?? 0) - (starts[from] ?? 0);

  return (passage) => {
    const { index, from, to, introducesUntil, leadIn } = passage;
    const section = collection.sections[passage.sectionIndex] as CutSource;
    const first = index > from && POINTS_BACK.test(passage.text) ? index - 1 : index;
    const recent = Math.min(from, index - RECENT);
    const opening = (starts[index] ?? 0) + OPENING;
    const subject = subjectOf(section.documentTitle);
    // The places of the question's words in the section's title, the lead-in, and the passage's opening.
    const asked = { title: new Set<number>(), leadIn: new Set<number>(), opening: new Set<number>() };

    const presences = sought.map(({ any, holders, fullness, stems: own, traits }): Presence => {
      let at = firstFrom(holders, section.from - 1);
      if (at === holders.length || (holders[at] ?? 0) >= section.to) return ABSENT;
      let [held, close, around, title, inPassage, inParagraph, inSection] = [0, 0, 0, 0, 0, 0, 0];
      for (; at < holders.length && (holders[at] ?? 0) < section.to; at++) {
        const holder = holders[at] ?? 0;
        const full = fullness[at] ?? 0;
        const place = any[at] ?? 0;
        if (holder >= section.from) inSection += full;
        if (holder >= from && holder < to) inParagraph += full;
        if (holder === index) inPassage += full;
        if (holder === index) held = Math.max(held, full);
        if (holder === section.from) title = Math.max(title, full);
        const isListed = holder >= to && holder < introducesUntil;
        if (
          holder === section.from ||
          (holder >= first && holder <= index) ||
          isListed ||
          leadsInto(holder, leadIn)
        )
          close = Math.max(close, full);
        if (holder < section.from || (holder >= recent && holder < to)) around = Math.max(around, full);
        if (traits.pair) continue;
        if (holder === section.from) asked.title.add(place);
        if (holder === leadIn?.index) asked.leadIn.add(place);
        if (holder === index && place < opening) asked.opening.add(place);
      }
      const worth = own.every((each) => subject.has(each)) ? IN_DOCUMENT_TITLE : 1;
      return {
        held: worth * held,
        close: worth * close,
        around: worth * Math.max(close, around),
        title: worth * title,
        passage: worth * density(inPassage, lengthOf(index) / USUAL_LENGTH.passage),
        paragraph: worth * density(inParagraph, lengthOf(from, to) / USUAL_LENGTH.paragraph),
        section: worth * density(inSection, lengthOf(section.from, section.to) / USUAL_LENGTH.section),
      };
    });
    const traits = Object.assign(traitsOf(passage, section), {
      length: Math.log(1 + lengthOf(index) / USUAL_LENGTH.passage),
      titleAsked: asked.title.size / (lengthOf(section.from) || 1),
      leadInAsked: leadIn ? asked.leadIn.size / (lengthOf(leadIn.index) || 1) : 0,
      openingAsked:
        passage.kind === 'sentence' ? asked.opening.size / (Math.min(OPENING, lengthOf(index)) || 1) : 0,
    });
    return { presences, traits };
  };
}

function leadsInto(index: number, leadIn: Passage | undefined): boolean {
  return leadIn !== undefined && (leadIn.index === index || leadsInto(index, leadIn.leadIn));
}

function density(count: number, lengthRatio: number): number {
  return saturated(count / lengthPenalty(lengthRatio));
}
