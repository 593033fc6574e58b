/** Options that are drawn as a row of octets: a code, a length, and then a box for each octet that it counts. */
import { runsOf } from '../support/collections';
import type { Drawing } from './drawings';
import type { Reading } from './fields';
import { isLength } from './names';

interface Box {
  text: string;
  from: number;
  to: number;
  /** It stands for any number of octets. */
  isOpen: boolean;
  hasEnd: boolean;
}

/** "a1", "a2" and "aN" are octets of one field. */
const OCTET = /^([a-z])(\d{1,2}|n)$/i;
const MAX_BOX_COLUMNS = 10;

function boxesOf(top: string, row: string): Box[] {
  return [...row.trimEnd().matchAll(/\|([^|]+)/g)].map(({ 0: box, 1: text = '', index: from }) => {
    const to = from + box.length;
    const hasEnd = row[to] === '|';
    const isClosed = hasEnd && /^\+-+\+$/.test(top.slice(from, to + 1));
    return { text: text.trim(), from, to, hasEnd, isOpen: !isClosed || /\. ?\./.test(text) };
  });
}

function isSameField(box: Box, before: Box, run: Box[]): boolean {
  const [, letter, index] = OCTET.exec(box.text) ?? [];
  if (letter) return index !== '1' && run[0]?.text.startsWith(letter) === true;
  // Empty boxes on either side of dots are the first and last octets of that field.
  if (!box.isOpen) return !box.text && before.isOpen;
  return before.isOpen || OCTET.test(before.text) || (!before.text && box.hasEnd);
}

/** `Code  Len  Time Offset` over `| 2 | 4 | n1 | n2 | n3 | n4 |`, or `| Kind=3 | Length=3 | shift.cnt |` */
export function readOption({ lines, above }: Drawing): Reading | undefined {
  const [top = '', row = ''] = lines;
  const boxes = lines.length === 3 ? boxesOf(top, row) : [];
  const [code, length] = boxes;
  if (!code || !length) return undefined;
  const isOpen = boxes.some((box) => box.isOpen);
  const [name = '', value] = length.text.split('=');
  if (/= ?\d+$/.test(code.text) && isLength(name) && Number(value) === boxes.length && !isOpen)
    return { fields: boxes.map(({ text }) => ({ name: text, bits: 8 })) };

  // The length proves that a box is an octet, unless it is a letter for any number of them.
  const isCounted = isOpen ? /^[a-z]$/i.test(length.text) : Number(length.text) === boxes.length - 2;
  if (!isCounted || !/^\w{1,4}$/.test(code.text) || Number(code.text) > 255) return undefined;
  const runs = runsOf(boxes, isSameField);
  const words = [...(above.at(-1) ?? '').matchAll(/\S+(?: \d+\b(?!-))?/g)];
  const fields = runs.map((run, at) => {
    const [from, to] = [at === 0 ? 0 : (run[0]?.from ?? 0), runs[at + 1]?.[0]?.from ?? Infinity];
    const own = words.filter(
      ({ 0: word, index }) => index + word.length / 2 >= from && index + word.length / 2 < to,
    );
    return { name: own.join(' '), bits: run.some((box) => box.isOpen) ? null : 8 * run.length };
  });
  const isEven = boxes.every(({ from, to, isOpen }) => isOpen || to - from <= MAX_BOX_COLUMNS);
  // Words one space apart are one name, which may reach over several fields.
  const isCut = fields.slice(3).some(({ name }) => !/^[A-Z\d]/.test(name));
  const isNamed = isLength(fields[1]?.name ?? '') && fields.every(({ name }) => name) && !isCut;
  const isOneOption = !fields.slice(2).some(({ name }) => name === fields[1]?.name);
  return isEven && isNamed && isOneOption ? { fields } : undefined;
}
