/** From the cells of a grid to fields, held against the widths that the RFC states. */
import { oneLine } from '../document/blocks';
import { runsOf } from '../support/collections';
import type { Cell, Grid, Row } from './grid';
import { sizeIn, type Width, widthInLabel } from './widths';

export interface SizedField {
  name: string;
  bits: Width;
  optional?: true;
}

export interface Reading {
  fields: SizedField[];
  /** Why the fields stop before the figure does. */
  doubt?: string;
  /** Of the fields that are drawn at a fixed width and have one stated in prose: how many, and how many differ. */
  checks?: { made: number; failed: number };
}

/** One field as it is drawn, over any number of rows. */
interface DrawnField {
  label: string;
  bits: number;
  isOpenEnded: boolean;
  isTall: boolean;
  /** Its bits, if each of its lines is a row. */
  bitsByLines: number;
  /** It reaches the end of its row, so the drawing may be shorter than the field. */
  endsRow: boolean;
  startsRow: boolean;
  isAlone: boolean;
  joinsAbove: boolean;
  isUnderTicks: boolean;
  doubt?: string;
}

/** `likely` is a width that the drawing only suggests, which any sentence on the field may confirm. */
export type StatedWidth = (name: string, likely?: number) => Width | undefined;

const CONTINUED = /[ ,]{0,3}\(?\b(?:cont(?:inued|inue|'d|d)?)\b\.?\)?/i;
/** Not the range in "OUI[0..5]". */
const DOTS = /\.{3,}|(?<!\d)\.\.|\.\.(?!\d)|(?:\. ){2,}\.?|…/g;
/** `Options (variable)`, `Index (7+)`, `Length (16/64)`, `Key (0-4 octets)`, `Token (if any)` */
const VARIABLE_LABEL =
  /\bvar(?:iable)?\b(?! [A-Z][a-z]+$)|\bvariable[- ](?:len|size)|\(\d+\+\)|\(\d+ ?(?:\/|or|to) ?\d+|\b\d+ ?(?:-|\.\.|or|to|\/) ?\d+ (?:octets|bytes|bits)|\bif any\b|\bas needed\b|len(?:gth)? (?:octets|bytes)|\b[a-z] (?:octets|bytes)|\bor more\b|^\[.*\]$|\([i*]\)/i;
const IPV6_BITS = 128;
const FILLER = /^(?:res|rsv|unused|mbz|must be|0|pad)/i;
const OPTIONAL = /\boptional\b|\((?:opt|cond)\.?\)|\bif (?:present|needed|\w+ (?:set|==?))/i;
/** "Size of the TLV" and "Number of Options" are no placeholders. */
const COUNT = /^(?:size|len(?:gth)?|number|num|no\.?|count|type|offset|#)(?: |$)/i;
const BARE_NUMBER = / ?\((\d{1,4})\)$/;
/** Such a field that is drawn tall has no size of its own. */
const CONTENTS =
  /\b(?:data|payload|value|options?|(?:sub-?)?tlvs?|contents?|body|parameters|attributes|padding|list|string|name)\b/i;

/** One row with such a name stands for something of any size. */
const PLACEHOLDER =
  /(?:^|[ -])(?:data|payload|contents?|body|(?:sub-?)?tlvs?|tlv\(s\)|options|extensions|parameters|attributes|(?:sub-?)?objects|string|list)$/i;
/** One row with such a name is a whole structure, which is drawn elsewhere. */
const STRUCTURE =
  /(?:^|[ -])(?:header|hdr|record|part|packet|message|pdu|datagram|frame|(?:sub-?)?object|elements?|entries|block|parameter|item)(?: [#[]?[\dn]\]?)?$|\bencoded\b/i;
/** "Length: 8 octets" and "Length (variable)" give the value of such a field, and not its width. */
const LENGTH = /(?:\b|_)(?:len|length|size)(?: ?[=(].*)?$/i;

export function readFields(grid: Grid, statedWidth: StatedWidth): Reading {
  // Rows of one name are one field if the text gives their sum, and may otherwise be a list.
  const drawn = runsOf(
    joinCells(grid),
    (field, before) => field.isAlone && field.label === before.label,
  ).flatMap((run) => {
    const whole = run.reduce(joined);
    return run.length > 1 && statedWidth(whole.label, whole.bits) === whole.bits ? whole : run;
  });
  const unit = unitOfBareNumbers(drawn);
  const fields: SizedField[] = [];
  const checks = { made: 0, failed: 0 };
  for (const [at, field] of drawn.entries()) {
    const { name, bits: labelled } = labelWidth(field, unit);
    let stated =
      labelled ?? statedWidth(name, field.isTall && !isVariable(field) ? field.bitsByLines : undefined);
    if (LENGTH.test(name) && !isVariable(field) && stated !== field.bits && (stated ?? 0) % 8 === 0)
      stated = undefined;
    if (stated && /flags|reserved/i.test(name) && holdsNeighbours(drawn, at, stated)) stated = field.bits;
    const isChecked = labelled === undefined && stated && !isVariable(field) && !field.isTall;
    if (isChecked) checks.made++;
    if (isChecked && stated !== field.bits) checks.failed++;
    const before = fields.at(-1);
    // Padding fills up what varies, and a bare "Value" is as long as the length before it says.
    const isFitted =
      before?.bits === null
        ? /^pad(?:ding)?$/i.test(name)
        : /^value$/i.test(name) && field.isAlone && /^length$/i.test(before?.name ?? '');
    if (isFitted && stated === undefined && field.endsRow) stated = null;
    if (
      stated === undefined &&
      isOffByOne(field, drawn[at + 1]) &&
      statedWidth(drawn[at + 1]?.label ?? '') !== drawn[at + 1]?.bits
    )
      return {
        fields,
        checks,
        doubt: `At "${name}", a wall stands one bit off an octet, and no text confirms it.`,
      };
    const width = widthOf(field, name, stated, labelled !== undefined);
    if (typeof width === 'string') return { fields, checks, doubt: `At "${name}", ${width}.` };
    // "L M S R R R R R" is a letter to a bit, with no walls between them.
    if (/^[a-z](?: [a-z\d])+$/i.test(name) && name.length + 1 === 2 * (width ?? 0))
      fields.push(...name.split(' ').map((letter) => ({ name: letter, bits: 1 })));
    else fields.push({ name, bits: width, ...(width && OPTIONAL.test(field.label) && { optional: true }) });
  }
  return { fields, checks };
}

/** "Flags: 8 bits" counts the single bits that are drawn beside "Flags". */
function holdsNeighbours(fields: DrawnField[], at: number, stated: number): boolean {
  const spare = stated - (fields[at]?.bits ?? 0);
  const sides = [fields.slice(at + 1, at + 1 + spare), fields.slice(Math.max(0, at - spare), at)];
  return spare > 0 && sides.some((side) => side.length === spare && side.every(({ bits }) => bits === 1));
}

/** Fields of 9 and 7 bits, or of 15 and 17, are mostly a slip of the pen. */
function isOffByOne({ bits, endsRow }: DrawnField, next?: DrawnField): boolean {
  if (!next || endsRow || isVariable(next) || Math.min(bits, next.bits) < 7) return false;
  return (bits + next.bits) % 8 === 0 && [1, 7].includes(bits % 8);
}

function withoutDots(label: string): string {
  return oneLine(label.replace(DOTS, ' '));
}

function saysVariable(label: string): boolean {
  return (
    VARIABLE_LABEL.test(label) && !/^(?:\w+[ -])?len(?:gth)? ?(?:[=:]|\(var|\(\d+ to \d+\))/i.test(label)
  );
}

function isVariable({ isOpenEnded, label }: DrawnField): boolean {
  return isOpenEnded || label.search(DOTS) >= 0 || saysVariable(label);
}

/** A string says why the width is in doubt. */
function widthOf(
  field: DrawnField,
  name: string,
  stated: Width | undefined,
  isLabelled: boolean,
): Width | string {
  const { bits, isTall, isAlone, endsRow, doubt } = field;
  if (doubt) return doubt;
  if (saysVariable(field.label) && (!isLabelled || /if any/i.test(field.label))) return null;
  if (stated === null)
    return endsRow || isVariable(field) || CONTENTS.test(name)
      ? null
      : 'the text says that it varies, and the drawing does not';
  if (stated !== undefined) {
    const isAbridged = isVariable(field) || isTall || (isAlone && (isLabelled || stated > bits));
    // In the entry of a list, a width may be that of each item.
    if (
      isVariable(field) &&
      !isLabelled &&
      (stated < bits ||
        (stated === bits && /s$|list/i.test(name) && !/(?:ss|flags|bits|status)$/i.test(name)))
    )
      return null;
    return Math.abs(stated - bits) < 1 || isAbridged
      ? stated
      : `the drawing has ${bits} bits, and the text ${stated}`;
  }
  if (isVariable(field)) return null;
  if (isTall && /ipv6.*addr/i.test(name) && field.bitsByLines === IPV6_BITS) return IPV6_BITS;
  if (isTall) return CONTENTS.test(name) ? null : 'the drawing does not show how many rows it has';
  if (
    (endsRow || bits > 16) &&
    bits >= 8 &&
    !COUNT.test(name) &&
    PLACEHOLDER.test(name.replace(/ ?\([^\d()]*\)$/, ''))
  )
    return null;
  if (isAlone && STRUCTURE.test(name)) return 'one row stands for a structure whose size is not given';
  if (!name && (bits > 8 || endsRow)) return 'a field has no name';
  return Number.isInteger(bits) ? bits : 'a wall stands between two bits';
}

/** A wall that is drawn one column off the edge of an octet stands for that edge. */
function snapped(edge: number): number {
  const octet = Math.round(edge / 8) * 8;
  if (Math.abs(edge - octet) <= 0.5 + 1e-9) return octet;
  return Math.abs(edge - Math.round(edge)) < 0.34 ? Math.round(edge) : edge;
}

function drawnField({ rows, bits: rowBits }: Grid, row: Row, cell: Cell): DrawnField {
  const [from, to] = [snapped(cell.from), snapped(cell.to)];
  const [isAlone, endsRow] = [row.cells.length === 1, cell === row.cells.at(-1)];
  const margin = row.margin.replace(/^\(|\)$/g, '');
  const label =
    isAlone && sizeIn(margin)
      ? `${cell.label} (${margin})`
      : cell.label.replace(endsRow ? /^\. / : /^\. |(?<=\w)\.\.$/, '');
  const isRagged = endsRow && to % 8 !== 0 && to !== rowBits && row !== rows.at(-1);
  const misfit =
    to > rowBits ? 'a row is wider than the ruler' : isRagged ? 'a row ends inside an octet' : undefined;
  const doubt = row.doubt ?? (cell.isOpenEnded ? undefined : misfit);
  const startsRow = cell === row.cells[0];
  return {
    ...cell,
    label,
    bits: to - from,
    bitsByLines: (to - from) * cell.height,
    isAlone,
    startsRow,
    endsRow,
    doubt,
  };
}

/** Open borders join cells first, since a cell without a label may belong to the one below it. */
function joinCells(grid: Grid): DrawnField[] {
  const cells = grid.rows.flatMap((row) => row.cells.map((cell) => drawnField(grid, row, cell)));
  const isNewItem = (cell: DrawnField, run: DrawnField[]): boolean =>
    cell.isUnderTicks && /\w/.test(cell.label) && run.some(({ label }) => /\w/.test(label));
  const areas = runsOf(cells, (cell, _, run) => cell.joinsAbove && !isNewItem(cell, run)).map((run) =>
    run.reduce(joined),
  );
  return runsOf(areas, (area, before) => area.startsRow && goesOn(before, area, grid.bits)).map((run) =>
    run.reduce(joined),
  );
}

function joined(before: DrawnField, next: DrawnField): DrawnField {
  // A field that wraps, and then ends at a wall in the middle of a row, has the width that is drawn.
  const isClosed = !next.joinsAbove && !next.endsRow && /\w/.test(next.label);
  const isEnd = (isClosed || (CONTINUED.test(next.label) && !next.isOpenEnded)) && !next.label.endsWith('..');
  const isMore = !CONTINUED.test(next.label) && withoutDots(next.label) !== withoutDots(before.label);
  const label = isMore ? `${before.label} ${next.label}`.trim() : before.label;
  return {
    ...before,
    label: isEnd ? withoutDots(label) : label,
    bits: before.bits + next.bits,
    bitsByLines: before.bitsByLines + next.bitsByLines,
    isOpenEnded: !isEnd && (before.isOpenEnded || isVariable(next)),
    isTall: before.isTall || next.isTall,
    isAlone: before.isAlone && next.isAlone,
    endsRow: next.endsRow,
    doubt: before.doubt ?? next.doubt,
  };
}

/** Whether what begins a row, under a closed border, is more of the field that ended the row above. */
function goesOn(before: DrawnField, { label, bits, isOpenEnded }: DrawnField, rowBits: number): boolean {
  if (CONTINUED.test(label) || (/\.\.$/.test(before.label) && label.startsWith('..'))) return true;
  if (!label)
    return before.label !== '' && (bits < rowBits || (!before.isAlone && !isOpenEnded) || isVariable(before));
  const [name, earlier] = [withoutDots(label), withoutDots(before.label)];
  if (!name) return isVariable(before);
  const isSplit = (bits % rowBits !== 0 || before.bits % rowBits !== 0) && !FILLER.test(name);
  return (
    name.toLowerCase() === earlier.toLowerCase() && (name !== label || earlier !== before.label || isSplit)
  );
}

/** "op (1)" counts octets, "Timestamp (64)" bits, and "Type (1)" nothing. The drawing shows which. */
function unitOfBareNumbers(fields: DrawnField[]): number | undefined {
  const numbered = fields.flatMap((field) => {
    const number = Number(BARE_NUMBER.exec(field.label)?.[1]);
    return number && !field.isTall && !field.isOpenEnded ? { number, bits: field.bits } : [];
  });
  return [1, 8].find((unit) => {
    const fitting = numbered.filter(({ number, bits }) => number * unit === bits).length;
    return fitting >= 2 && fitting > numbered.length * 0.6;
  });
}

function labelWidth(field: DrawnField, unit?: number): { name: string; bits?: number } {
  const label = withoutDots(field.label) || field.label;
  const number = Number(BARE_NUMBER.exec(label)?.[1]);
  const isLong = field.isAlone || field.isTall || field.isOpenEnded;
  if (unit && number && (number * unit === field.bits || (isLong && number * unit > field.bits)))
    return { name: label.replace(BARE_NUMBER, ''), bits: number * unit };
  if (
    !unit &&
    field.isTall &&
    number > field.bits &&
    number % field.bits === 0 &&
    number <= field.bitsByLines
  )
    return { name: label.replace(BARE_NUMBER, ''), bits: number };
  const { name, bits } = widthInLabel(label);
  return {
    name:
      name
        .replace(/^\[(.*)\]$/, '$1')
        .replace(/ ?\((?:variable[^)]*|if any[^)]*|\d+\+|\d+\/\d+)\)(?: \(if [^)]*\))?/i, '') || name,
    bits,
  };
}
