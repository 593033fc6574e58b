/** The units that a rule stands in. */
import { allBlocks } from '../document/blocks';
import type { KeywordUse } from '../document/document';
import type { Block, Section, Verbatim } from '../document/model';
import { partOf, type SectionPart, type Unit, type UnitRange, unitsOf } from '../document/units';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { memoize } from '../support/memoize';
import type { FoundKeyword, RuleSentence } from './rule-sentence';

interface WordPlace {
  unit: Unit;
  start: number;
}

/** Finds the units of each part of a section. */
export class PartUnits {
  readonly #units: Map<SectionPart | undefined, Unit[]>;

  constructor(section: Section) {
    this.#units = groupBy(unitsOf(section), partOf);
    // This also reaches the figures that `share` adds.
    this.#units.forEach((units, part) => {
      if (part && 'reading' in part && part.reading) this.share(part.reading, units);
    });
  }

  /** Without a part, the title. */
  of(part?: SectionPart): Unit[] {
    return this.#units.get(part) ?? [];
  }

  within(blocks: Block[]): Unit[] {
    return partsIn(blocks).flatMap((part) => this.of(part));
  }

  /** For blocks that are not printed as such: a figure read as prose or as a table, a title read as a sentence. */
  share(blocks: Block[], units: Unit[]): void {
    for (const part of partsIn(blocks)) {
      const isFigure = 'type' in part && (part.type === 'artwork' || part.type === 'sourcecode');
      this.#units.set(part, isFigure ? linesOf(part, units) : units);
    }
  }
}

/** A figure inside another has only its own lines, or their rules would be found twice. Its first may stand behind a term. */
function linesOf({ text }: Verbatim, units: Unit[]): Unit[] {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  const start = units.findIndex((_, from) =>
    lines.every((line, at) => units[from + at]?.text.endsWith(line)),
  );
  return start < 0 ? units : units.slice(start, start + lines.length);
}

function partsIn(blocks: Block[]): SectionPart[] {
  return [...allBlocks(blocks)].flatMap((block): SectionPart[] => {
    if (block.type === 'list') return block.items;
    return block.type === 'table' ? [...block.header, ...block.rows, block] : [block];
  });
}

function rangeOf(units: Unit[] = []): UnitRange | undefined {
  if (units.length === 0) return undefined;
  const indexes = units.map(({ index }) => index);
  return [indexes.reduce((a, b) => Math.min(a, b)), indexes.reduce((a, b) => Math.max(a, b)) + 1];
}

/** For a word, each of its places in some units, the last first. Rules take them in turn. */
const unclaimedPlaces = derived((within: Unit | Unit[]) =>
  memoize((word) => {
    const places: WordPlace[] = [];
    for (const unit of [within].flat())
      for (let start = -1; (start = unit.text.indexOf(word, start + 1)) >= 0;) places.push({ unit, start });
    return places.reverse();
  }),
);

/** Call it for a section's rules in document order. */
export function addressOf(
  rule: FoundKeyword,
  excerpt: RuleSentence,
): Pick<KeywordUse, 'unit' | 'unitSpan' | 'units' | 'itemUnits'> {
  const { text, own, origin, borrowed = [], lineAt } = excerpt;
  const known = lineAt?.(rule.start) ?? (origin.length === 1 ? origin[0] : undefined);
  const { unit = known ?? origin[0], start = 0 }: Partial<WordPlace> =
    known?.text === text.slice(own?.[0], own?.[1])
      ? { unit: known, start: rule.start - (own?.[0] ?? 0) }
      : (unclaimedPlaces(known ?? origin)(text.slice(rule.start, rule.end).replace(/ .*/s, '')).pop() ?? {});
  if (!unit) throw new RangeError('A rule stands in no unit');
  // Lines that were read as a table hold a rule in one line; lines that were read as prose, somewhere in their stanza.
  const quoted = known ? origin.concat(borrowed) : excerpt.in && [unit];
  return {
    unit: unit.index,
    unitSpan: [start, Math.min(start + rule.end - rule.start, unit.text.length)],
    units: rangeOf(quoted) ?? unit.paragraph,
    itemUnits: rangeOf(excerpt.announced),
  };
}
