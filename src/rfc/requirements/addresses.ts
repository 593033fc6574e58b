/** The units that a rule stands in. */
import { allBlocks } from '../document/blocks';
import type { KeywordUse } from '../document/document';
import type { Block, ListItem, Section, Verbatim } from '../document/model';
import { type Unit, type UnitRange, unitsOf } from '../document/units';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { memoize } from '../support/memoize';
import type { FoundKeyword, RuleSentence } from './rule-sentence';

/** A block, the term and marker of a list's item, or a table's row. */
type SectionPart = Block | ListItem | string[];

interface WordPlace {
  unit: Unit;
  start: number;
}

/** Finds the units of each part of a section. */
export class PartUnits {
  readonly #units: Map<SectionPart | undefined, Unit[]>;

  constructor(section: Section) {
    this.#units = groupBy(unitsOf(section), partOf);
    for (const block of allBlocks(section.blocks))
      if ('reading' in block && block.reading) this.share(block.reading, this.of(block));
  }

  /** Without a part, the title. */
  of(part?: SectionPart): Unit[] {
    return this.#units.get(part) ?? [];
  }

  within(blocks: Block[]): Unit[] {
    return partsIn(blocks).flatMap((part) => this.of(part).filter(isFirstOrLast));
  }

  /** For blocks that are not printed as such: a figure read as prose or as a table, a title read as a sentence. */
  share(blocks: Block[], units: Unit[]): void {
    for (const part of partsIn(blocks)) {
      const own =
        'type' in part && (part.type === 'artwork' || part.type === 'sourcecode')
          ? linesOf(part, units)
          : units;
      this.#units.set(part, own);
      if ('reading' in part && part.reading) this.share(part.reading, own);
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

function isFirstOrLast(_: Unit, at: number, units: Unit[]): boolean {
  return at === 0 || at === units.length - 1;
}

function partOf({ kind, block, position = 0 }: Unit): SectionPart | undefined {
  if (block?.type === 'list') return block.items[position];
  if (block?.type !== 'table' || kind !== 'row') return block;
  return block.header[position] ?? block.rows[position - block.header.length];
}

function partsIn(blocks: Block[]): SectionPart[] {
  return [...allBlocks(blocks)].flatMap((block): SectionPart[] => {
    if (block.type === 'list') return block.items;
    return block.type === 'table' ? [...block.header, ...block.rows, block] : [block];
  });
}

function rangeOf(units: Unit[] = []): UnitRange | undefined {
  const indexes = Uint32Array.from(units, ({ index }) => index).sort();
  const [first, last] = [indexes[0], indexes.at(-1)];
  return first === undefined || last === undefined ? undefined : [first, last + 1];
}

/** For a word, each of its places in some units, the last first. Rules take them in turn. */
const unclaimedPlaces = derived((within: Unit | Unit[]) =>
  memoize((word) =>
    [within]
      .flat()
      .flatMap((unit) => placesOf(word, unit))
      .reverse(),
  ),
);

function placesOf(word: string, unit: Unit): WordPlace[] {
  const places = [];
  for (let start = -1; (start = unit.text.indexOf(word, start + 1)) >= 0;) places.push({ unit, start });
  return places;
}

/** Call it for a section's rules in document order. */
export function addressOf(
  rule: FoundKeyword,
  excerpt: RuleSentence,
): Pick<KeywordUse, 'unit' | 'unitSpan' | 'units' | 'itemUnits'> {
  const { text, own: [from, to] = [0, text.length], origin, borrowed = [], lineAt, announced } = excerpt;
  const known = lineAt?.(rule.start) ?? (origin.length === 1 ? origin[0] : undefined);
  const [word = ''] = text.slice(rule.start, rule.end).split(' ');
  const { unit = known ?? origin[0], start = 0 }: Partial<WordPlace> =
    known?.text === text.slice(from, to)
      ? { start: rule.start - from }
      : (unclaimedPlaces(known ?? origin)(word).pop() ?? {});
  if (!unit) throw new RangeError('A rule stands in no unit');
  // Lines that were read as a table hold a rule in one line; lines that were read as prose, somewhere in their stanza.
  const quoted = known ? [...origin, ...borrowed] : excerpt.in && [unit];
  const itemUnits = rangeOf(announced);
  return {
    unit: unit.index,
    unitSpan: [start, Math.min(start + rule.end - rule.start, unit.text.length)],
    units: rangeOf(quoted) ?? unit.paragraph,
    ...(itemUnits && { itemUnits }),
  };
}
