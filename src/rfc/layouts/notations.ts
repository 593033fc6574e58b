/** Layouts that give their sizes in words: boxes with a row of sizes, and the braces of RFC 9000. */
import { passages } from '../document/blocks';
import type { Document } from '../document/document';
import type { Section } from '../document/model';
import { unitOfSizes } from './conventions';
import { BORDER, type Drawing } from './drawings';
import type { Reading, SizedField } from './fields';
import { sizeOf, type Width } from './widths';

/** `Header Form (1) = 1,`, `[ECN Counts (..)],`, `ACK Range (..) ...,` */
const BRACED_FIELD = /^(\[)?([A-Za-z0-9][^(),=[\]]*?)(?: \(([^()]+)\))?(?: = [^,\]]+)?\]?( \.\.\.)?,?$/;
/** `SYNTAX INTEGER { up (1), down (2) }` has values in its parentheses. */
const ENUMERATION = /\b(?:ENUMERATED|INTEGER|BITS?|SYNTAX|Integer\d*)\b/;
const VARIES =
  /^(?:var(?:iable|\.)?|string|[a-z](?: (?:bytes|octets|bits))?|\d+ ?(?:to|or|-) ?\d+(?: \w+)?|(?=[\d-]*[a-z])[\w-]+ bits)$/i;

export function readBraces(text: string): (Reading & { title: string; figure: string })[] {
  return [...text.matchAll(/^ *([A-Z\d][\w /-]{0,80}) \{\n((?:[^{}\n]*\n){1,80}?) *\}$/gm)].flatMap(
    ([figure, title = '', body = '']) => {
      const lines = body
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
      const matches = lines.map((line) => BRACED_FIELD.exec(line));
      const isNotation =
        lines.slice(0, -1).every((line) => line.endsWith(',')) &&
        !ENUMERATION.test(title) &&
        matches.some((match) => /^(?:[\d.]+|i)$/.test(match?.[3] ?? ''));
      if (!isNotation) return [];
      const fields: SizedField[] = [];
      for (const [at, match] of matches.entries()) {
        if (!match) return { title, figure, fields, doubt: `The line "${lines[at]}" is no field.` };
        const [, optional, name = '', size = '', repeated] = match;
        fields.push({ name, bits: /^\d{1,4}$/.test(size) && !optional && !repeated ? Number(size) : null });
      }
      return { title, figure, fields };
    },
  );
}

/** In a document that says so, `+---+` is an octet, and `+=====+` any number of them. */
export function readOctetBox({ lines: [top = '', row = '', ...rest] }: Drawing): Reading | undefined {
  const fields = [...row.matchAll(/\|([^|]+)(?=\|)/g)].map(({ 1: label = '', index }) => {
    const border = top.slice(index, index + label.length + 1);
    const bits = /^(?:\+---)+$/.test(border) ? 2 * border.length : /^\+=+$/.test(border) ? null : 0;
    return { name: label.replaceAll('...', '').trim(), bits };
  });
  return rest.length === 1 && fields.every(({ name, bits }) => name && bits !== 0) ? { fields } : undefined;
}

/** The names and sizes of a box of one row, with the sizes above it, under it or in a second row. */
export function rowsOfBox({ lines, above, below = '' }: Drawing): string[][] {
  const cellsOf = (line: string): string[] =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
  const rows = lines.filter((line) => !BORDER.test(line)).map(cellsOf);
  const over = /^[\d ]+$/.test(below) ? below : (above.at(-1) ?? '');
  const sizes = over.includes('|') ? cellsOf(over) : over.trim().split(/\s{2,}/);
  // Under each name there may be its value.
  const hasValues = rows.length === 2 && lines.length === 4 && /^\D*\d.*\|/.test(over);
  return rows.length === 1 || hasValues ? [rows[0] ?? [], sizes] : rows;
}

/** The bits that a bare number counts, if the numbers add up to an IPv6 address or to a length in the section. */
function unitOfSum(sizes: string[], { blocks }: Section): number | undefined {
  const sum = sizes.reduce((total, size) => total + Number(size), 0);
  const text = [...passages(blocks)].join(' ');
  if (sum === 128 && /\baddress/i.test(text)) return 1;
  return new RegExp(`\\blength(?::| is| =) ${sum} (?:octets|bytes)`, 'i').test(text) ? 8 : undefined;
}

export function readSizedBox(rows: string[][], document: Document, section: Section): Reading | undefined {
  const [names = [], sizes = []] = rows;
  if (rows.length !== 2 || names.length < 2 || names.length !== sizes.length) return undefined;
  if (!names.some((name) => /[a-z]{2}/i.test(name)) || names.includes('')) return undefined;
  const widths = sizes.map((size): Width | undefined => {
    // X'00' is a value of one octet.
    if (/^X'[\dA-F]{2}'$/.test(size)) return 8;
    if (!/^\d{1,3}$/.test(size)) return sizeOf(size) ?? (VARIES.test(size) ? null : undefined);
    const unit = sizes.some((each) => /bits?$/.test(each))
      ? 1
      : (unitOfSizes(document) ?? unitOfSum(sizes, section));
    return unit && Number(size) * unit;
  });
  if (widths.includes(undefined) || !widths.some(Boolean)) return undefined;
  return { fields: names.map((name, at) => ({ name, bits: widths[at] ?? null })) };
}
