/** Finds the boxes among a figure's lines, each with the ruler that it stands under. */

export interface Ruler {
  bits: number;
  /** Absent where it numbers only some bits: "0      7 8     15". */
  columnsPerBit?: number;
  isDescending?: boolean;
}

export interface Drawing {
  /** From its first border to its last line. */
  lines: string[];
  /** The lines since the box before: a ruler, a heading, sizes. */
  above: string[];
  /** The line after it, which may hold sizes. */
  below?: string;
  ruler?: Ruler;
}

export const BORDER = /\+[-=]+\+|[-=]{4}|\+-\+?-|(?:- ){4}|--- --- ---/;
/** A wall, perhaps after an offset or a word in the margin; or a line of dots. */
const WALLED = /\||(?:^|\s)!|^\s*(?:[\w.]+ {0,8})?\+|^\s*[~:./\\*=>]|\s[:~/\\]$/;

/** `0 1 2 3 4 5 6 7 8 9 0 1`, `0  1 .. 14 15`, `7 6 5 4` */
export function readRuler(line: string): Ruler | undefined {
  const text = line.replace(/^\s*bits?:?/i, (word) => ' '.repeat(word.length));
  if (!/^[\s\d|A-F]+$/i.test(text)) return undefined;
  const marks = [...text.matchAll(/\w+/g)];
  const values = marks.map(([mark]) => (/^\d+$/.test(mark) ? Number(mark) : Number.parseInt(mark, 16)));
  const pairs = values.slice(1).map((value, at) => [values[at] ?? 0, value] as const);
  // The count starts again at each octet, or at each ten.
  const isDescending = pairs.every(([before, value]) => value === before - 1 || (before === 0 && value > 1));
  const isAscending = pairs.every(([before, value]) => value === before + 1 || (before >= 7 && value <= 1));
  const columnsPerBit = Math.round(((marks.at(-1)?.index ?? 0) - (marks[0]?.index ?? 0)) / pairs.length);
  if (values.length >= 8 && (isAscending || isDescending))
    return { bits: values.length, columnsPerBit, isDescending };
  const bits = (values.at(-1) ?? 0) + 1;
  const rises = values[0] === 0 && pairs.every(([before, value]) => value > before);
  return rises && bits % 8 === 0 && bits >= 16 && bits <= 64 ? { bits } : undefined;
}

/** Numbers for the octets of a row: `0    1    2    3` over four equal boxes, or `+0 (MSB)    +1 (LSB)` over 16. */
function octetRuler(line: string, border: string): Ruler | undefined {
  const numbers = line.replace(/\+|\(\w+\)/g, '').trim();
  if (/^0 {6,}1 {6,}2 {6,}3$/.test(numbers) && /^\s*(\+-{7,})\1{3}\+$/.test(border)) return { bits: 32 };
  return /^0 {16,}1$/.test(numbers) && /^\s*(\+-{3})\1{15}\+$/.test(border) ? { bits: 16 } : undefined;
}

export function findDrawings(lines: string[]): Drawing[] {
  const drawings: Drawing[] = [];
  let above: string[] = [];
  let ruler: Ruler | undefined;
  let open: Drawing | undefined;
  lines.forEach((line, at) => {
    if (!line.trim()) {
      // A page break leaves a blank line inside a box. Between two borders, one parts two boxes.
      if (BORDER.test(lines[at - 1] ?? '') && BORDER.test(lines[at + 1] ?? '')) open = undefined;
      return;
    }
    const isUnderBorder =
      open && BORDER.test(open.lines.at(-1) ?? '') && /[|!]/.test(line) && !line.includes('|0|1|2|3|');
    const own = isUnderBorder ? undefined : readRuler(line);
    // Above a border, a heading stands at the left edge and a label further in.
    const next = lines[at + 1] ?? '';
    const isLabel = (BORDER.test(next) || WALLED.test(next)) && line.search(/\S/) > next.search(/\S/) + 3;
    if (open && !own && (BORDER.test(line) || WALLED.test(line) || (isLabel && /[a-z]/i.test(line))))
      return void open.lines.push(line);
    if (!open && BORDER.test(line)) {
      ruler =
        above
          .slice(-2)
          .map((each) => octetRuler(each, line))
          .find(Boolean) ?? ruler;
      drawings.push((open = { lines: [line], above, ruler }));
      above = [];
      return;
    }
    if (open) open.below = line;
    open = undefined;
    ruler = own ?? ruler;
    above.push(line);
  });
  return drawings.filter(({ lines: own }) => own.length > 1);
}
