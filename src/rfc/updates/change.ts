/** An update while it is being read, and how it quotes the later RFC. */
import type { Requirement } from '../document/document';
import type { Excerpt } from '../document/locate';
import type { Section } from '../document/model';
import { type Unit, unitsOf } from '../document/units';
import type { Basis, EndedRule } from '../document/update';
import { letters, wordingOf } from '../language/wording';
import { runsOf } from '../support/collections';
import { derived } from '../support/derived';

export interface PendingUpdate {
  basis: Basis;
  /** Indexes of the later RFC's section, and of the earlier one's. */
  source: number;
  targets: number[];
  text: string;
  replaced?: string;
  altered?: Excerpt[];
  /** The earlier RFC's requirements that it changes. */
  changed: Requirement[];
  ended?: Requirement[];
  score: number;
}

export type Placed = Pick<PendingUpdate, 'basis' | 'source' | 'targets'>;

/** With this bound a reading fits in a row of the catalogue. */
export const MAX_TEXT = 2000;
const AROUND_KEYWORD = 40;
/** About a paragraph. A longer change goes on in another update. */
const BATCH_CHARACTERS = 800;

export function endedRule({ id, text, keywordSpan: [start, end] }: Requirement): EndedRule {
  return { id, letters: letters(text.slice(Math.max(0, start - AROUND_KEYWORD), end + AROUND_KEYWORD)) };
}

/** At most `limit` batches of these parts, in their order. A part that is longer than a batch stands alone. */
export function inBatches<Part extends { text: string }>(parts: Part[], limit: number): Part[][] {
  const fits = (part: Part, _: Part, batch: Part[]): boolean =>
    batch.reduce((sum, { text }) => sum + text.length, part.text.length) <= BATCH_CHARACTERS;
  return runsOf(parts, fits).slice(0, limit);
}

/** Some units of one section in their order, with a mark wherever they do not follow one another. */
export function quote(units: Unit[]): string {
  return [...new Set(units)]
    .sort((a, b) => a.index - b.index)
    .map(({ text, kind, index, paragraph }, at, all) => {
      if (at === 0) return text;
      if (all[at - 1]?.index !== index - 1) return ` […] ${text}`;
      return (kind === 'sentence' && index > paragraph[0] ? ' ' : '\n') + text;
    })
    .join('');
}

const wordingsIn = derived(
  (section: Section) => new Set(unitsOf(section).map(({ text }) => wordingOf(text))),
);

/** One of these sections has a unit with the same words, whole: "MUST be 30" does not repeat "MUST be 300". */
export function isRepeatedFrom(sections: Section[], { text }: Unit): boolean {
  const wording = wordingOf(text);
  return sections.some((section) => wordingsIn(section).has(wording));
}

/** It stands behind bars, in a list, a table or a figure, apart from the running text. */
export function isSetOff(unit?: Unit): boolean {
  return unit !== undefined && (unit.depth > 0 || unit.inAside);
}
