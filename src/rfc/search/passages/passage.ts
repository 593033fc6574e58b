/** Passages are kept as lists of numbers, so that a search of a stored document reads only those that it ranks highest. */
import type { Requirement } from '../../document/document';
import type { Section } from '../../document/model';
import type { Numbers } from '../../language/term-index';
import { firstFrom, groupBy } from '../../support/collections';
import { memoize } from '../../support/memoize';
import { type Cut, KINDS } from './cut';

export interface SourceSection extends Section {
  requirements?: Requirement[];
}

/** What `rules` says of a passage's requirements. It is 0 where there are none. */
export const RULES = { inferred: 1, stated: 2 };

/** By a passage's index, but the last three by a section's. One more of `sectionStarts` ends the last section. */
export type PassageLists = Record<
  Exclude<keyof Cut, 'text'> | 'rules' | 'sectionStarts' | 'isBackground' | 'isAppendix',
  Numbers
>;

export interface Passage extends Cut {
  index: number;
}

export class Passages {
  constructor(
    readonly lists: PassageLists,
    readonly textAt: (index: number) => string,
    private readonly sections: SourceSection[],
  ) {}

  readonly at = memoize((index: number): Passage => ({
    index,
    text: this.textAt(index),
    kind: this.kindAt(index),
    sectionIndex: this.lists.sectionIndex[index] ?? 0,
    unit: this.lists.unit[index] ?? 0,
    leadIn: this.lists.leadIn[index] ?? 0,
    from: this.lists.from[index] ?? 0,
    to: this.lists.to[index] ?? 0,
    introducesUntil: this.lists.introducesUntil[index] ?? 0,
  }));

  kindAt(index: number): Cut['kind'] {
    return KINDS[this.lists.kind[index] ?? 0] ?? 'title';
  }

  sectionAt(index: number): number {
    return this.lists.sectionIndex[index] ?? 0;
  }

  /** A section's passages are those of [from, to), its title first. */
  rangeOf(sectionIndex: number): { from: number; to: number } {
    const { sectionStarts } = this.lists;
    return { from: sectionStarts[sectionIndex] ?? 0, to: sectionStarts[sectionIndex + 1] ?? 0 };
  }

  /** The keywords that stand in it, inferred ones too. Only its own section is read for them. */
  requirementsAt(index: number): Requirement[] {
    return (this.lists.rules[index] && this.requirementsIn(this.sectionAt(index)).get(index)) || [];
  }

  /** By the passages that hold the units of their keywords. */
  readonly requirementsIn = memoize((sectionIndex: number): Map<number, Requirement[]> => {
    const { from, to } = this.rangeOf(sectionIndex);
    const units = this.lists.unit.subarray(from, to);
    const requirements = this.sections[sectionIndex]?.requirements ?? [];
    return groupBy(requirements, ({ unit }) => from + firstFrom(units, unit + 1) - 1);
  });
}
