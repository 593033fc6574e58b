/** Finds the RFC's own entry for a field: a term, a paragraph that begins with its name, or a subsection. */
import type { AnalysedSection } from '../document/document';
import { textOf, type Unit, unitsOf } from '../document/units';
import { letters } from '../language/wording';
import { derived } from '../support/derived';
import { type Width, widthInEntry } from './widths';

export interface Entry {
  /** The keys that a field may go by. */
  names: string[];
  section: AnalysedSection;
  /** Its units: [from, to). */
  from: number;
  to: number;
  text: string;
  width?: Width;
}

/** `Window: 16 bits`, `Type (8 bits) - ...`, `Code` alone on its line, `ID      A 16 bit identifier` */
const HEAD =
  /^["']?([\w][\w ./,'-]{0,48}?(?: \([A-Za-z][\w -]{0,30}\))?)["']?(?:(?= \((?:\d|variable))|:| [-–]+ | {2,}|$)/;
const SUBJECT = /^The ["']?([\w /-]{1,40}?)["']?(?: \([\w -]+\))? (?:field|bit|flag)\b/;
const MAX_UNITS = 40;

/** "Type = 0" and "Class-Num (6)" are found as "Type" and "Class-Num"; "Marker (M)" as either. */
export function keysOf(name: string): string[] {
  const plain = name.replace(/ ?=.*| ?\(.*/, '').replace(/[- ](?:field|bit|flag)$/i, '');
  const short = /\(([A-Za-z][\w -]*)\)/.exec(name)?.[1] ?? '';
  return [plain, short].map(letters).filter(Boolean);
}

function headOf(unit: Unit): { name: string; rest: string; isSentence?: true } | undefined {
  const text = unit.text.trim();
  if (unit.kind === 'row') return { name: text.split(' | ')[0] ?? '', rest: text.replace(/^.*? \| /, '') };
  const opens = unit.index === unit.paragraph[0];
  if (unit.kind === 'caption' || unit.kind === 'title' || !opens) return undefined;
  const subject = SUBJECT.exec(text)?.[1];
  if (subject) return { name: subject, rest: text, isSentence: true };
  const [head, name] = HEAD.exec(text) ?? [];
  return head && name && /[a-z]/i.test(name) && name.split(' ').length <= 7
    ? { name, rest: text.slice(head.length) }
    : undefined;
}

export const entriesOf = derived((section: AnalysedSection): Entry[] => {
  const units = unitsOf(section);
  return units.flatMap((unit): Entry[] => {
    const head = headOf(unit);
    if (!head) return [];
    const isBare = head.rest.length < 24 && unit.paragraph[1] === unit.index + 1;
    const belongs = (next: Unit): boolean => {
      if (unit.kind === 'term') return next.depth > unit.depth;
      if (next.index < unit.paragraph[1]) return true;
      const isNext =
        isBare && unit.kind !== 'row' && next.paragraph[0] === unit.index + 1 && next.kind === 'sentence';
      return (
        isNext && (headOf(next)?.isSentence ?? !headOf(units[unit.index + 1] ?? next)?.name.match(/^\D/))
      );
    };
    const following = units.slice(unit.index + 1, unit.index + MAX_UNITS);
    const end = following.findIndex((next) => !belongs(next));
    const body = end < 0 ? following : following.slice(0, end);
    const words = textOf(body.filter(({ kind }) => kind !== 'line' || unit.kind === 'line'));
    const text = `${head.rest.trim()} ${words}`.trim();
    const width =
      widthInEntry(text) ?? (text.length > words.length && isBare ? widthInEntry(words) : undefined);
    const isVariable = width === undefined && widthInEntry(text) === null;
    return text
      ? [
          {
            names: [head.name, ...head.name.split(', ')].flatMap(keysOf),
            section,
            from: unit.index,
            to: unit.index + 1 + body.length,
            text,
            width: isVariable ? null : width,
          },
        ]
      : [];
  });
});

/** A subsection that has a field's name for its title. */
export const sectionEntry = derived((section: AnalysedSection): Entry => {
  const units = unitsOf(section);
  const text = textOf(units.slice(1, MAX_UNITS).filter(({ kind }) => kind === 'sentence'));
  return {
    names: keysOf(section.title),
    section,
    from: 0,
    to: units.length,
    text,
    width: widthInEntry(text),
  };
});
