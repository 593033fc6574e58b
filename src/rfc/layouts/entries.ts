/** Finds the RFC's own entry for a field: a term, a paragraph that begins with its name, or a subsection. */
import type { AnalysedSection, Document } from '../document/document';
import { ancestorsOf, sectionAt, subtreeEnd } from '../document/sections';
import { textOf, type Unit, unitsOf } from '../document/units';
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import { type Width, widthInEntry } from './widths';

export interface Entry {
  /** The keys that a field may go by. */
  keys: string[];
  section: AnalysedSection;
  /** Its units: [from, to). */
  from: number;
  to: number;
  text: string;
  width?: Width;
}

/** What a document says of the fields of one figure, by their names. */
export interface Prose {
  entry(name: string): Entry | undefined;
  /** The sentences of the section that have the name. */
  mentions(name: string): string[];
  /** The entries under any figure for that name, or for its last words. */
  elsewhere(name: string): Entry[];
}

/** A figure among those of its section: its last unit, and the keys of each field. */
export interface Place {
  end: number;
  keys: string[][];
}

/** `Window: 16 bits`, `Type (8 bits) - ...`, `Code` alone on its line, `ID      A 16 bit identifier` */
const HEAD =
  /^["']?([\w][\w ./,'#-]{0,48}?(?: \([A-Za-z][\w -]{0,30}\))?)["']?(?:(?= \((?:\d|variable))|:| [-–=]+ | {2,}|$)/;
const SUBJECT = /^The ["']?([\w /-]{1,40}?)["']?(?: \([\w -]+\))? (?:field|bit|flag)\b/;
const MAX_UNITS = 40;

/** "Type = 0" and "Class-Num (6)" are found as "Type" and "Class-Num"; "Marker (M)" as either. */
export function keysOf(name: string): string[] {
  const plain = name.replace(/ ?=.*| ?\(.*|, if .*/, '').replace(/[- ](?:field|bit|flag)$/i, '');
  const short = /\((?!opt|var)([A-Za-z][\w -]*)\)/i.exec(name)?.[1] ?? '';
  return [plain, short].map(letters).filter(Boolean);
}

const indentOf = ({ text }: Unit): number => text.search(/\S/);

function headOf(unit: Unit, units: Unit[]): { name: string; rest: string; isSentence?: true } | undefined {
  const text = unit.text.trim();
  if (unit.block?.type === 'table' && (unit.position ?? 0) < unit.block.header.length) return undefined;
  if (unit.kind === 'row') return { name: text.split(' | ')[0] ?? '', rest: text.replace(/^.*? \| /, '') };
  // Lines that are kept as printed may be a list, with each name at the left edge.
  const first = units[unit.paragraph[0]] ?? unit;
  const opens = unit === first || (unit.kind === 'line' && indentOf(unit) <= indentOf(first));
  if (unit.kind === 'caption' || unit.kind === 'title' || !opens || /[|!]$|\+-/.test(text)) return undefined;
  const [head, name = ''] = HEAD.exec(text) ?? [];
  const subject = SUBJECT.exec(text)?.[1];
  if (subject) return { name: subject, rest: text, isSentence: true };
  const isName = head && /[a-z]/i.test(name) && name.split(' ').length <= 7;
  return isName ? { name, rest: text.slice(head.length).trim() } : undefined;
}

const entriesOf = derived((section: AnalysedSection): Entry[] => {
  const units = unitsOf(section);
  const setIn = ({ block }: Unit): number => (block?.type === 'text' && block.setIn) || 0;
  return units.flatMap((unit): Entry[] => {
    const head = headOf(unit, units);
    if (!head) return [];
    const isBare = head.rest.length < 24 && unit.paragraph[1] === unit.index + 1 && unit.kind !== 'row';
    const belongs = (next: Unit): boolean => {
      if (unit.kind === 'term') return next.depth > unit.depth;
      if (unit.kind === 'line' && next.block === unit.block) return indentOf(next) > indentOf(unit);
      if (next.index < unit.paragraph[1] || setIn(next) > setIn(unit)) return true;
      // A name that stands alone is followed by its words, unless those name another field.
      const other = headOf(units[next.paragraph[0]] ?? next, units);
      const isNext = isBare && next.paragraph[0] === unit.index + 1 && next.kind === 'sentence';
      return isNext && (!other || other.isSentence || /^\d/.test(other.name));
    };
    const following = units.slice(unit.index + 1, unit.index + MAX_UNITS);
    const end = following.findIndex((next) => !belongs(next));
    const body = end < 0 ? following : following.slice(0, end);
    const words = textOf(body.filter(({ kind, text }) => kind !== 'line' || !/\+-|\|/.test(text)));
    const text = `${head.rest} ${words}`.trim();
    const width = [text, isBare ? words : ''].map(widthInEntry).find((each) => each !== undefined);
    const keys = [head.name, ...head.name.split(', ')].flatMap(keysOf);
    return text ? [{ keys, section, from: unit.index, to: unit.index + 1 + body.length, text, width }] : [];
  });
});

const shares = (keys: string[], others: string[]): boolean => keys.some((key) => others.includes(key));
const hasBox = ({ blocks }: AnalysedSection): boolean =>
  blocks.some((block) => block.type === 'artwork' && block.text.includes('+-'));

/** A section with a field's name for its title: a subsection, or a later one of the chapter before the next drawing. */
function titledEntry(sections: AnalysedSection[], index: number, keys: string[]): Entry | undefined {
  const chapterEnd = subtreeEnd(sections, ancestorsOf(sections, index).at(-1) ?? index);
  const at = sections.findIndex(
    ({ title }, at) => at > index && at < chapterEnd && shares(keys, keysOf(title)),
  );
  const section = sections[at];
  if (!section || sections.slice(subtreeEnd(sections, index), at + 1).some(hasBox)) return undefined;
  const units = unitsOf(section);
  const text = textOf(units.slice(1, MAX_UNITS).filter(({ kind }) => kind === 'sentence'));
  return { keys, section, from: 0, to: units.length, text, width: widthInEntry(text) };
}

/** `own` is one of `places`. */
export function proseOn({ sections }: Document, index: number, places: Place[], own: Place): Prose {
  const section = sectionAt(sections, index);
  return {
    entry(name) {
      const keys = keysOf(name);
      // One entry cannot speak for two fields of one name, such as "Reserved".
      if (own.keys.filter(([key]) => key === keys[0]).length > 1) return undefined;
      // Past another figure with a field of this name, an entry is that figure's.
      const rivals = places.filter((place) => place !== own && shares(keys, place.keys.flat()));
      const limit = rivals.find((place) => place.end > own.end)?.end ?? Infinity;
      const named = entriesOf(section).filter((entry) => shares(keys, entry.keys));
      const after = named.find(({ from }) => from > own.end && from < limit);
      return after ?? (rivals.length > 0 ? undefined : (named[0] ?? titledEntry(sections, index, keys)));
    },
    mentions(name) {
      const words = name.replace(/ ?[=(].*/, '').toLowerCase();
      const sentences = unitsOf(section).flatMap(({ kind, text }) => (kind === 'sentence' ? text : []));
      return words ? sentences.filter((text) => text.toLowerCase().includes(words)) : [];
    },
    elsewhere(name) {
      const isNamed = ({ keys }: Entry): boolean =>
        keys.some((key) => key[3] && keysOf(name)[0]?.endsWith(key));
      return sections.filter(hasBox).flatMap(entriesOf).filter(isNamed);
    },
  };
}
