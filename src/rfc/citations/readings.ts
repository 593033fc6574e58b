/** The ways in which a quotation, as someone typed or pasted it, can be read. */
import { letters, verbatim } from '../language/wording';

/** The stretches between the gaps of a quotation, each as its tokens with spaces between them. */
export type QuoteReading = string[];

/** "...", "…", ". . .", "[...]", "(...)" */
const GAP = /[[(](?:\.{3}|…)[\])]|\.(?: ?\.){2,3}|…/;
/** "Fielding & Reschke   Standards Track   [Page 7]", "RFC 7231   HTTP/1.1 Semantics   June 2014" */
const PAGE_FURNITURE = /^(?:.{0,90}\[Page \d+\]|\f?RFC \d+ {2}.{0,90} {2}\w+ \d{4}) {0,80}\r?$/gm;
/** Bullets, counters, and the bars of a note or of a Markdown quotation, where a line begins. */
const LINE_MARKS = /^[ \t]*(?:(?:[-*+o•|>]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)])(?:[ \t]+|$)){1,4}/gm;
/** The same in a list that was pasted onto one line: "if: * the method is known; * the code is final". */
const RUN_IN_MARKS = /(?<=[.:;,]|\b(?:and|or)) (?:[-*+o•]|\(?(?:\d{1,2}|[a-z])[.)])(?= )/g;

/** What opens and closes a comment in C, OCaml, HTML, Haskell and Python. */
const BLOCK_COMMENT = /^(?:\/\*[*!]?|\(\*|<!--|\{-|"""|''')(?=[\s\p{L}"“])|(?:\*\/|\*\)|-->|-\}|"""|''')$/gu;
/** "// ", "//# ", "# ", ";; ", "-- ", "% ", "! ", " * ". The "#" of "#element" is none. */
const LINE_COMMENT =
  /^[ \t]*(\/\/[/!#]?|#+|\*#?|;+|--|%+|!)(?=\s|$|(?<![*!%])\p{Lu}\p{Ll}*\s|(?<=[/;])\p{L}+\s)/u;
/** "+----+====+", "| --- | :-: |" */
const TABLE_RULE = /^[ \t]*[+|] ?:?[-=][-=+|: ]*$/gm;

/** Each step adds one reading, which also has the steps before it. */
const CLEANINGS: ((quote: string) => string)[] = [
  (quote) => quote.replace(PAGE_FURNITURE, ''),
  withoutCommentMarks,
  (quote) => quote.replace(TABLE_RULE, ''),
  joinWrappedCells,
  (quote) => quote.replace(/\\([*_~`<(&|\\.)#>[+-])/g, '$1'), // the escapes of get_section's Markdown
  (quote) => quote.replace(/(?<!\S)\[(\p{L})\](?=\p{Ll})/gu, '$1'), // "[t]he server"
  (quote) => quote.replace(/[[(](?:sic!?|emphasis (?:added|mine|ours))[\])]/gi, ''),
  (quote) => quote.replace(/^[ \t]*[|>](?= |$)/gm, ''),
  (quote) => quote.replace(LINE_MARKS, ''),
  (quote) => quote.replace(RUN_IN_MARKS, ''),
];

/** The most literal reading comes first. There is none for a quotation without a word. */
export function readingsOf(quote: string): QuoteReading[] {
  const versions = [quote.replace(/\r\n?/g, '\n')];
  for (const clean of CLEANINGS) versions.push(clean(versions.at(-1) ?? quote));
  return [...new Set(versions)]
    .map((version) => version.split(GAP).map(verbatim).map(withoutEdgePunctuation).filter(Boolean))
    .filter((stretches) => stretches.some(letters));
}

/** A quotation may end in a full stop where the RFC goes on with a comma. */
function withoutEdgePunctuation(tokens: string[]): string {
  const isContent = (token: string): boolean => !/^[.,;:]$/.test(token);
  return tokens.slice(tokens.findIndex(isContent), tokens.findLastIndex(isContent) + 1).join(' ');
}

/** A mark is layout when it opens every line. A quotation that was cut from a comment may lack it on the first. */
export function withoutCommentMarks(quote: string): string {
  const inner = quote.trim().replace(BLOCK_COMMENT, '');
  const lines = inner.split('\n').filter((line) => line.trim() !== '');
  const mark = lines.map((line) => LINE_COMMENT.exec(line)?.[1]).find(Boolean);
  const isMarked = (line: string): boolean => mark !== undefined && line.trimStart().startsWith(mark);
  if (mark === undefined || !lines.slice(1).every(isMarked)) return inner;
  return lines.map((line) => (isMarked(line) ? line.trimStart().slice(mark.length) : line)).join('\n');
}

/** In a drawn table a long cell goes on in the next line, where the other cells are empty. */
function joinWrappedCells(quote: string): string {
  const rows: string[][] = [];
  for (const line of quote.split('\n')) {
    const [cells, above] = [line.trim().split('|'), rows.at(-1)];
    const isRow = cells.length > 2 && cells[0] === '' && letters(line) !== '';
    const goesOn = cells.slice(1, -1).some((cell) => cell.trim() === '');
    if (isRow && goesOn && above?.length === cells.length)
      cells.forEach((cell, at) => (above[at] += ` ${cell}`));
    else rows.push(line.split('|'));
  }
  return rows.map((cells) => cells.join('|')).join('\n');
}
