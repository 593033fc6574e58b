/** A file of any language as running text: without its comment marks, and with a break where a comment starts or ends. */
import { firstFrom } from '../../support/collections';

export interface SourceLine {
  /** Where its words start, in the running text and in the file. */
  start: number;
  offset: number;
  words: string;
  /** The column of its first word. */
  indent: number;
  isComment: boolean;
  /** It stands behind ">"; or is one of duvet's: "//= URL", "//# quoted words". */
  kind?: 'blockquote' | 'setting' | 'excerpt';
  /** A break stands before it. */
  opens: boolean;
  silences?: 'itself' | 'next';
}

export interface RunningText {
  text: string;
  lines: SourceLine[];
  starts: Int32Array;
}

/** In place of a line end, where neither a citation nor a quotation can go on. */
export const BREAK = '\f';

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/gy;
/** "//= ", " *# ", "#= ", "## ", "//=https:", "//=type=test", "//#words"; not the ruler "//=====". */
const DUVET = /^\s*(?:\/\/|[*#;]|--)([=#])(?: |$|(?<==)(?=https?:|[a-z-]{1,20} ?=)|(?<=#)(?!#))/;
/** What opens a line of comment in C, shell, Lisp, SQL, Haskell, TeX, Fortran, Basic, OCaml, HTML or a batch file; not the ''' that ends a string. */
const COMMENT =
  /^\s*(?:\/\/[/!]?|\/\*[*!]?|\*(?![*/\w])|#+[:']?(?=\s|$|rfc)|;+|--+[|!]?|%+|!+(?=\s|$)|(?!'''$)'+(?=\s|$)|\(\*+|\{-|<!--|rem\b)/i;
const BLOCKQUOTE = /^\s*>(?: ?>)*(?=\s|$|\p{L})/u;
const OPENS_BLOCK = /(?:^|\s)(?:\/\*|\(\*|<!--)/;
const CLOSES_BLOCK = /\*[/)]|-->/;
const TRAILING_COMMENT = /\s(?:\/\/|#|--)\s/;
/** An item of a list or a row of a table, in prose. */
const ITEM = /^(?:[-*+]|\d{1,2}[.)]|\|) /;

const SILENCER = /\brfcxml-ignore(-next-line)?\b/;

export function readLines(source: string): RunningText {
  const lines: SourceLine[] = [];
  let [start, isInBlock, endsInComment] = [0, false, false];
  for (const { 1: whole = '', index } of source.matchAll(LINE)) {
    const duvet = DUVET.exec(whole);
    const follows = lines.at(-1)?.kind;
    // "## Title" is a heading, unless it follows "#= URL".
    const isDuvet = duvet && (duvet[1] === '=' || follows === 'setting' || follows === 'excerpt');
    const isBullet: boolean = !isInBlock && whole.startsWith('* ');
    const mark: string = (isDuvet ? duvet[0] : isBullet ? '' : COMMENT.exec(whole)?.[0]) ?? '';
    const bar = isDuvet ? '' : (BLOCKQUOTE.exec(whole.slice(mark.length))?.[0] ?? '');
    const rest = whole.slice(mark.length + bar.length).trimStart();
    const isComment: boolean = mark !== '' || isInBlock;
    const words = rest.trimEnd();
    const wasComment = lines.at(-1)?.isComment ?? false;
    const silencer = SILENCER.exec(words);
    lines.push({
      silences: silencer ? (silencer[1] ? 'next' : 'itself') : undefined,
      start,
      offset: index + whole.length - rest.length,
      words,
      indent: whole.length - rest.length,
      isComment,
      kind: isDuvet ? (duvet[1] === '=' ? 'setting' : 'excerpt') : bar ? 'blockquote' : undefined,
      opens: isComment ? !wasComment && !endsInComment : wasComment || (!bar && ITEM.test(words)),
    });
    start += words.length + 1;
    isInBlock = (isInBlock || OPENS_BLOCK.test(whole)) && !CLOSES_BLOCK.test(whole);
    endsInComment = isInBlock || TRAILING_COMMENT.test(words);
  }
  const text = lines.map(({ words, opens }, at) => (at === 0 ? '' : opens ? BREAK : '\n') + words).join('');
  return { text, lines, starts: Int32Array.from(lines, (line) => line.start) };
}

/** The index of the line that holds a position of the running text. */
export function lineAt({ starts }: RunningText, position: number): number {
  return Math.max(0, firstFrom(starts, position + 1) - 1);
}

/** A position of the running text, as one of the file. */
export function offsetAt(running: RunningText, position: number): number {
  const { start = 0, offset = 0 } = running.lines[lineAt(running, position)] ?? {};
  return offset + position - start;
}
