/** The byte strings that a section prints, each with its label. */
import { oneLine } from '../document/blocks';
import type { Block, Section } from '../document/model';
import { share } from '../support/collections';
import { derived } from '../support/derived';
import { ASN1_COLUMNS, type HexRow, readRow } from './hex-rows';
import { labelledLanguage } from './language';
import { unfold } from './unfold';

export interface Vector {
  label?: string;
  hex: string;
  statedLength?: number;
  /** Why its bytes cannot be trusted. */
  doubt?: string;
}

interface Run {
  rows: [HexRow, ...HexRow[]];
  label?: string;
  doubt?: string;
}

/** Hex in these is part of a program or of a structure. */
const PROGRAMS = new Set(['c', 'yang', 'mib', 'asn1', 'abnf', 'xml', 'cddl', 'xdr']);
/** `(42 octets)`, `(length 2 bytes)`, `Length = 24 bytes` */
const STATED_LENGTH = /\((\d+) (?:octet|byte)s?\)|\blen(?:gth)?[ =:]+(\d+) (?:octet|byte)s?\b/i;
const ELLIPSIS = /^(?:[.:] ?){2,}$|^…|^[[(<]?\.\.\./;
const HEX_AT_END =
  /(?=[a-f]{0,16}\d)(?:[\da-f]{16}|(?:\b[\da-f]{2}[ :]){3}[\da-f]{2}|[\da-f]{8} [\da-f]{8})[\\:]?$/i;
const HEX_AT_START = /^\s*(?:[\da-f]{16}|(?:[\da-f]{2}[ :]){3}|[\da-f]{8} [\da-f]{8})/i;
/** `c5ecf37d *bdb886dc`: a mark may keep the rest of a row from being read. */
const HEX_BESIDE = /^(?:[\da-f]{16}|(?:[\da-f]{2}[ :]){3})|(?:^|\*)[\da-f]{8}\b/i;
const SOME_BYTES = /[\da-f]{8}|(?:[\da-f]{2}[ :,]+(?:0x)?){3}[\da-f]{2}|[\da-f]{4} [\da-f]{4}/i;
const SHORT_ROW = /^[\da-f]{2}(?: [\da-f]{2}){1,7}$/i;
/** `0  1  2  3 ...` over the columns of a table of bytes. */
const RULER = /^\s*0 +1 +2 +3(?: +[\da-f])+$/i;
/** Rows of hex and the next value's label, which were read as one paragraph. */
const ROWS_AND_LABEL = /^((?:[\da-f]{32,} )+)(?![\da-f]+ )(.*:)$/i;
const MIN_LISTED_SHARE = 0.75;
const MAX_LABEL = 160;
/** A shorter value is a vector only beside one of this length, or with its length stated. */
const SURE_BYTES = 8;

export const vectorsOf = derived((section: Section): Vector[] => {
  const lines = linesOf(section.blocks);
  return lines.some((line) => SOME_BYTES.test(line)) ? readVectors(lines) : [];
});

/** Blocks as the lines that they were printed as. An empty line ends a value. */
function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap((block, at): string[] => {
    const firstRows = firstRowsOfDump(block, blocks[at + 1]);
    if (firstRows) return firstRows;
    if (block.type === 'text') return [...(ROWS_AND_LABEL.exec(block.text)?.slice(1) ?? [block.text]), ''];
    if (block.type === 'aside') return linesOf(block.blocks);
    if (block.type === 'table')
      return [...[...block.header, ...block.rows].map((cells) => cells.join('  ')), ''];
    if (block.type === 'list')
      return block.items.flatMap(({ term, blocks: body }) => [
        ...(term ? [lineOfTerm(term)] : []),
        ...linesOf(body),
      ]);
    const isProgram = PROGRAMS.has(labelledLanguage(block.language) ?? '') && /[;{<]|::=/.test(block.text);
    return isProgram ? [''] : [...unfold(block.text).split('\n'), ''];
  });
}

/** A term is a label. One that is itself a row of bytes was cut from a value, which is then not whole. */
function lineOfTerm(term: string): string {
  const row = readRow(term);
  if (row?.label) return term;
  return row && row.digits.length >= 2 * SURE_BYTES ? '...' : term.replace(/[:=]?$/, ':');
}

/** Rows such as `21 12 a4 42   Magic cookie` look like a list of terms, and the dump goes on in the next block. */
function firstRowsOfDump(block: Block, next?: Block): string[] | undefined {
  if (block.type !== 'list' || (next?.type !== 'sourcecode' && next?.type !== 'artwork')) return undefined;
  const below = readRow(next.text.split('\n', 1)[0] ?? '');
  // A longer row leaves no room for a remark, so its "definition" is a sentence below it, which ends the value.
  const isRow = (term = ''): boolean =>
    SHORT_ROW.test(term) && readRow(term)?.digits.length === below?.digits.length;
  if (!below || below.label || !block.items.every(({ term }) => isRow(term))) return undefined;
  return block.items.map(({ term, blocks }) => `${term}   ${linesOf(blocks).join(' ')}`);
}

export function readVectors(lines: string[]): Vector[] {
  const runs = runsIn(lines.filter((line) => !RULER.test(line)))
    .filter((run) => !isCodeList(run))
    .map(withoutRowHeads);
  const vectors = runs.map(vectorOf);
  const isHex = ({ rows }: Run, { hex, statedLength }: Vector): boolean =>
    statedLength === hex.length / 2 ||
    rows[0].hasPrefix ||
    rows[0].offset !== undefined ||
    (rows[0].hasGutter && hex.length >= 8) ||
    (/[a-f]/.test(hex) && (/\d/.test(hex) || hex.length >= 2 * SURE_BYTES));
  const isSure = runs.map((run, at) => isHex(run, vectors[at] as Vector));
  const sure = vectors.filter(({ hex }, at) => isSure[at] && hex.length >= 2 * SURE_BYTES);
  const lengths = new Set(sure.map(({ hex }) => hex.length));
  return vectors.filter(({ hex, label, statedLength, doubt }, at) => {
    if (statedLength !== undefined && (isSure[at] || hex.length >= 2 * SURE_BYTES)) return true;
    if (sure.length === 0 || ((!label || doubt) && hex.length < 2 * SURE_BYTES)) return false;
    // Digits alone may be a decimal number, unless they are printed as only bytes are.
    const inPairs = runs[at]?.rows[0].groupWidth === 2 && hex.length >= 8;
    return isSure[at] || inPairs || (hex.length >= 8 && (hex.startsWith('0') || lengths.has(hex.length)));
  });
}

/** `0021  Internet Protocol`, `0023  OSI`: numbers in rising order, each with its meaning. */
function isCodeList({ rows }: Run): boolean {
  const isEntry = ({ digits, groupWidth, remark }: HexRow, at: number): boolean =>
    digits.length === groupWidth && /^[a-z]/i.test(remark) && digits > (rows[at - 1]?.digits ?? '');
  return rows.length > 2 && share(rows, isEntry) > MIN_LISTED_SHARE;
}

/** `00 63 7c ...`, `10 ca 82 ...`: an offset as wide as the groups shows only in that it counts the rest. */
function withoutRowHeads(run: Run): Run {
  const [first, ...rest] = run.rows.map((row) => ({
    ...row,
    offset: row.digits.slice(0, row.groupWidth),
    digits: row.digits.slice(row.groupWidth),
  }));
  const isTable = first && first.digits.length >= 2 * SURE_BYTES && rest.length > 1;
  return isTable && offsetsCount([first, ...rest]) ? { ...run, rows: [first, ...rest] } : run;
}

function runsIn(lines: string[]): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  /** The last line that was not empty, if it was no row of bytes. */
  let heading = '';
  lines.forEach((line, at) => {
    if (!line.trim()) return;
    const isAdjacent = Boolean(lines[at - 1]?.trim());
    const row = readRow(line, open?.rows.at(-1));
    if (!row) {
      const isCut = ELLIPSIS.test(line.trim()) || (isAdjacent && HEX_AT_START.test(line));
      if (open && isCut) open.doubt = 'it goes on in a line that is no plain hex';
      // "= HKDF(...)" goes on from the name above it.
      const name = isAdjacent && /^\s*= /.test(line) ? heading.slice(-MAX_LABEL) : '';
      [open, heading] = [undefined, `${name} ${line.trim()}`.trim()];
      return;
    }
    if (open && continues(open, row, isAdjacent)) return void open.rows.push(row);
    // "| Huffman encoded:" is a remark on the row above, and ": }" names nothing.
    const isLabel = /^(?!\|).*\w/.test(heading) && (heading.length <= MAX_LABEL || /[:=]$/.test(heading));
    const label = row.label || (isLabel ? heading : '');
    const isTail =
      row.label === undefined &&
      (ELLIPSIS.test(heading) || (isAdjacent && HEX_AT_END.test(heading.slice(-40))));
    if (open && isRemainder(open, row)) open.doubt ??= 'the bytes below it may be its end';
    open = { rows: [row], label, doubt: isTail ? 'it begins in a line that is no plain hex' : undefined };
    runs.push(open);
    heading = '';
  });
  return runs;
}

/** Too short to be a value of its own, and printed like the full row above it. */
function isRemainder({ rows }: Run, { label, offset, digits, groupWidth }: HexRow): boolean {
  const last = rows.at(-1) ?? rows[0];
  const isFull = !last.remark && last.digits.length >= rows[0].digits.length;
  // "12" between rows of long words numbers a step.
  if (label !== undefined || offset || (/^\d\d$/.test(digits) && last.groupWidth > 8)) return false;
  return isFull && digits.length < 2 * SURE_BYTES && groupWidth <= last.groupWidth;
}

function continues({ rows, label }: Run, row: HexRow, isAdjacent: boolean): boolean {
  const [first] = rows;
  if (row.label !== undefined) return false;
  if (row.offset !== undefined) return first.offset !== undefined && !/^0+$/.test(row.offset);
  if (row.hasPrefix && row.groupWidth > 2) return false;
  const stated = lengthIn(label);
  const printed = rows.reduce((sum, { digits }) => sum + digits.length / 2, 0);
  // The first row of a dump may have been read as a paragraph.
  const isShorter = rows.every(({ digits }) => digits.length > row.digits.length);
  if (!isAdjacent && stated === undefined && first.hasGutter && row.hasGutter) return isShorter;
  if (!isAdjacent) return stated !== undefined && printed < stated;
  return lengthIn(rows.at(-1)?.remark) !== printed || (rows.length === 1 && Boolean(row.remark) && !label);
}

function lengthIn(text = ''): number | undefined {
  const [, bracketed, named] = STATED_LENGTH.exec(text) ?? [];
  const encoded = ASN1_COLUMNS.exec(text)?.[1];
  // The byte that counts a BIT STRING's unused bits is not printed.
  if (encoded) return Number(encoded) - Number(text.includes('BIT STRING'));
  return (bracketed ?? named) ? Number(bracketed ?? named) : undefined;
}

function vectorOf({ rows, label = '', doubt }: Run): Vector {
  const hex = rows.map(({ digits }) => digits).join('');
  // Where several rows state a length, each speaks of its own field.
  const isTotal = rows.slice(0, -1).every(({ remark }) => !remark || lengthIn(remark) === undefined);
  const statedLength = lengthIn(label) ?? (isTotal ? lengthIn(rows.at(-1)?.remark) : undefined);
  const name = oneLine(label)
    .replace(/(?<![\s:=])[\s:=]+$/, '')
    .slice(-MAX_LABEL);
  return { label: name || undefined, hex, statedLength, doubt: doubt ?? doubtIn(rows, hex) };
}

function doubtIn(rows: HexRow[], hex: string): string | undefined {
  if (hex.length % 2 === 1) return 'it has an odd number of digits';
  if (rows.some(({ remark }) => ELLIPSIS.test(remark) || /^\|\||repeated/.test(remark)))
    return 'it is abridged';
  if (rows.some(({ contradictsGutter }) => contradictsGutter))
    return 'its bytes disagree with the ASCII beside them';
  if (rows.some(({ remark, hasColumns }) => hasColumns || HEX_BESIDE.test(remark)))
    return 'more hex stands beside it';
  return offsetsCount(rows) ? undefined : 'its bytes disagree with its offsets';
}

function offsetsCount(rows: HexRow[]): boolean {
  const countsIn = (radix: number): boolean => {
    let bytes = 0;
    return rows.every(({ offset, digits }) => {
      const isRight = offset === undefined || Number.parseInt(offset, radix) === bytes;
      bytes += digits.length / 2;
      return isRight;
    });
  };
  return [10, 16, 8].some(countsIn);
}
