/**
 * Looks for each line of a file in the document read from it. It shares no rule with the reader, so a
 * fault in one does not hide itself in the other.
 */
import type { Block, ParsedRfc } from '../../../src/rfc/document/model';
import { lettersOf, type Score } from './measures';

interface SourceLine {
  text: string;
  number: number;
  /** Among the first or last lines of a page. */
  atEdge: boolean;
}

const EDGE_LINES = 4;
const FRONT_LINES = 40;
/** Shorter lines would be found anywhere. */
const MIN_LETTERS = 12;
const NEARBY_LETTERS = 20_000;
const SENTENCE_WORDS = /(?:\b[a-z]+,? +){5}/;
const ENDS_IN_PAGE = /(?:[. ][. ]|\[ ?page +)(?:[A-Z]-)?[\divxl]{1,5} ?\]?$|^\[page /i;

export function keptText(source: string, parsed: ParsedRfc): Score {
  const cells: string[] = [];
  // A numbered paragraph goes by its first words, which its text holds again.
  const headings = parsed.sections.map(({ number = '', title }) =>
    lettersOf(title.endsWith(' ...') ? number : number + title),
  );
  const stream = parsed.sections
    .map(({ blocks }, at) => headings[at] + lettersOf(printed(blocks, cells)))
    .join('');
  const titles = lettersOf(parsed.front.title ?? '') + headings.join('');
  const inCells = lettersOf(cells.join(''));

  const lines = sourceLines(source);
  const contentsAt = lines.findIndex(({ text }) =>
    /^\S{0,4} *(?:table +of +)?contents?:?(?: +page)?$/i.test(text),
  );
  let cursor = 0;
  const lost = lines.filter((line, at) => {
    const letters = lettersOf(line.text.replace(/^(?:Appendix|Annex|Section|Chapter) /i, ''));
    if (letters.length < MIN_LETTERS || at === contentsAt) return false;
    const nearby = stream.slice(cursor, cursor + NEARBY_LETTERS).indexOf(letters);
    if (nearby >= 0) {
      cursor += nearby;
      return false;
    }
    const isSentence = SENTENCE_WORDS.test(line.text);
    const isFurniture = (line.atEdge || at < FRONT_LINES) && (!isSentence || line.text.includes('   '));
    const isEntry = lines.slice(at, at + 3).some(({ text }) => ENDS_IN_PAGE.test(text.slice(-16)));
    if (isFurniture || isEntry || titles.includes(lettersOf(line.text.replace(/^Appendix | \d+$/gi, ''))))
      return false;
    // A table's row is taken apart into cells.
    if (line.text.split(/[ |]+/).every((word) => inCells.includes(lettersOf(word)))) return false;
    // A term that wraps in a column of its own is taken out of its description.
    const pieces = line.text.split(/ {2,}/).map(lettersOf);
    if (pieces.length > 1 && pieces.every((piece) => stream.includes(piece, cursor - NEARBY_LETTERS)))
      return false;
    const anywhere = stream.indexOf(letters);
    if (anywhere >= 0) cursor = anywhere;
    return (
      anywhere < 0 &&
      !(
        cursor < NEARBY_LETTERS &&
        contentsAt >= 0 &&
        at >= contentsAt &&
        !isSentence &&
        isBeforeBody(lines, contentsAt, at)
      )
    );
  });
  return {
    measure: 'lines of body text kept',
    total: lines.length,
    misses: lost.map(({ number, text }) => `L${number}: ${text}`),
  };
}

/** No two lines of running text stand between the title of the table of contents and this line. */
function isBeforeBody(lines: SourceLine[], contentsAt: number, at: number): boolean {
  return !lines
    .slice(contentsAt, at)
    .some(
      ({ text }, n) =>
        /^[a-z].*[a-z]\.$/.test(text) && SENTENCE_WORDS.test(lines[contentsAt + n - 1]?.text ?? ''),
    );
}

function sourceLines(source: string): SourceLine[] {
  let number = 1;
  return source.split('\f').flatMap((page) => {
    const raw = page.split('\n');
    const lines = raw
      .map((text, at) => ({ text: text.trim(), number: number + at }))
      .filter(({ text }) => text);
    number += raw.length - 1;
    return lines.map((line, at) => ({
      ...line,
      atEdge: at < EDGE_LINES || at === lines.length - 1 || /\[page \d+\]$/i.test(lines[at - 1]?.text ?? ''),
    }));
  });
}

/** The blocks as they stand on the page, markers included. The cells of tables are collected too. */
function printed(blocks: Block[], cells: string[]): string {
  return blocks
    .map((block) => {
      if (block.type === 'text') return block.text;
      if (block.type === 'aside') return printed(block.blocks, cells);
      if (block.type === 'list')
        return block.items
          .map((item) => (item.marker ?? '') + (item.term ?? '') + printed(item.blocks, cells))
          .join('');
      const text = block.type === 'table' ? [...block.header, ...block.rows].flat().join('') : block.text;
      if (block.type === 'table') cells.push(text);
      return text + (block.caption ?? '');
    })
    .join('');
}
