/** A revision may mark its changed lines with a bar in the margin, which is no part of the text. */
import { tally } from '../../support/collections';
import { hasFunctionWord } from './blocks/prose';

/**
 * `| UTF8String encoding for explicitText.` in the first column, or `is or is not effective, or to make   |` beyond
 * the text's own right margin. A note's bars are indented, and a box's come in pairs.
 */
const BARRED =
  /\|(?:(?<=(?:^|\n)\|)(?=( {1,8}[^\s|][^|\n]*)(?:\n|$))|(?=\n|$)(?<=(?:^|\n)([^|\n]{64,80} )\|))/g;
/** Fewer lines of prose than this beside a bar are the labels of a drawing. */
const MIN_MARKED_LINES = 12;

export function withoutChangeBars(source: string): string {
  const barred = Array.from(source.matchAll(BARRED), ([, after = '', before = '']) => `${before}|${after}`);
  const marked = tally(barred.filter(readsOn).map((line) => line.indexOf('|')));
  const margins = [...marked].flatMap(([column, count]) => (count >= MIN_MARKED_LINES ? column : []));
  if (margins.length === 0) return source;
  const unmarked = (line: string): string => {
    const column = line.indexOf('|');
    return margins.includes(column) && line.lastIndexOf('|') === column ? line.replace('|', ' ') : line;
  };
  return source.split('\n').map(unmarked).join('\n');
}

/** Running text, and not the alternatives of a grammar or a label beside a drawing's edge. */
function readsOn(line: string): boolean {
  return hasFunctionWord(line) && /(?:[a-z] {1,2}[a-z]{1,20}){3}/.test(line);
}
