/** A revision may mark its changed lines with a bar in the margin, which is no part of the text. */
import { tally } from '../../support/collections';
import { hasFunctionWord } from './blocks/prose';

/**
 * `| UTF8String encoding for explicitText.` in the first column, or `is or is not effective, or to make   |` beyond
 * the text's own right margin. A note's bars are indented, and a box's come in pairs.
 */
const BARRED = /^(?:\| {1,8}[^\s|][^|]*|[^|]{64,80} \|)$/;
/** Fewer lines of prose than this beside a bar are the labels of a drawing. */
const MIN_MARKED_LINES = 12;

export function withoutChangeBars(source: string): string {
  if (!source.includes('|')) return source;
  const lines = source.split('\n');
  const barred = lines.filter((line) => line.includes('|') && BARRED.test(line) && readsOn(line));
  const marked = tally(barred.map((line) => line.indexOf('|')));
  const margins = [...marked].flatMap(([column, count]) => (count >= MIN_MARKED_LINES ? column : []));
  if (margins.length === 0) return source;
  const unmarked = (line: string): string => {
    const column = line.indexOf('|');
    return margins.includes(column) && line.lastIndexOf('|') === column ? line.replace('|', ' ') : line;
  };
  return lines.map(unmarked).join('\n');
}

/** Running text, and not the alternatives of a grammar or a label beside a drawing's edge. */
function readsOn(line: string): boolean {
  return hasFunctionWord(line) && /(?:[a-z] {1,2}[a-z]{1,20}){3}/.test(line);
}
