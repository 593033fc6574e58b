/** The quotations in duvet's TOML files. A table without a `target` of its own has that of the file. */
import { spanOf } from './mention';
import type { Quotation } from './quotation';

/** "[[spec]]", "[[exception]]", "[[TODO]]" */
const TABLE = /(?<=^|[\n\f])\[\[(spec|exception|todo)s?\]\]/gi;
const TARGET = /(?<=^|[\n\f])target *= *["']/;
const QUOTE = /(?<=[\n\f])quote *= *("{3}|'{3}|"(?!")|'(?!'))((?:\\[^]|[^\\]){1,4000}?)\1(?=[\n\f]| +#|$)/d;

/** `target` is where the address starts, and `key` where the word "quote" does. */
export function tomlQuotations(text: string): { target: number; key: number; quotation: Quotation }[] {
  const tables = [...text.matchAll(TABLE)];
  const targetIn = (from: number, to?: number): number | undefined => {
    const match = TARGET.exec(text.slice(from, to));
    return match ? from + match.index + match[0].length : undefined;
  };
  const ofFile = tables[0] && targetIn(0, tables[0].index);
  return tables.flatMap(({ 1: type = '', index: from }, at) => {
    const to = tables[at + 1]?.index;
    const [target, quote] = [targetIn(from, to) ?? ofFile, QUOTE.exec(text.slice(from, to))];
    if (target === undefined || !quote) return [];
    const [, mark = '', written = ''] = quote;
    // Only strings in double quotes have escapes.
    const words = mark.startsWith('"') ? written.replace(/\\[nt\s]/g, ' ').replace(/\\(.)/g, '$1') : written;
    const quotation: Quotation = { text: words.trim(), span: spanOf(quote, 2, from), tie: 'said' };
    return [{ target, key: from + quote.index, quotation: { ...quotation, type: type.toLowerCase() } }];
  });
}
