/** Rules in code and artwork: comments, descriptions, and prose or table rows that were typeset as a figure. */
import { oneLine } from '../blocks';
import type { Verbatim } from '../model';
import { splitRuns, type Run } from './code-runs';
import { contextOf, mayHoldRule, sentencesOf, type Excerpt } from './excerpt';
import { tableExcerpts } from './tables';

const MIN_PROSE_WORDS = 4;
const MIN_PLAIN_SHARE = 0.5;
const MAX_SUBJECTS_LENGTH = 400;
const PLAIN_WORD = /^["'(]?(?:[A-Za-z][a-z]*|MUST|SHALL|SHOULD|MAY|NOT)["')]?[,.:;]?$/;
/** Wider than the gap after a sentence or in justified text. */
const COLUMN_GAP = /\s*\|\s*| {3,}/;
/** OPTIONAL in ASN.1, and MUST and MAY in an LDAP schema, are syntax. */
const SYNTAX = /::=|[{}]|\bOPTIONAL,$|\b(?:MUST|MAY) (?:\(|CONTAIN)|^\( ?\d\.\d|\b(?:SUP|NAME|DESC) /;

export function codeExcerpts(block: Verbatim): Excerpt[] {
  if (!mayHoldRule(block.text)) return [];
  const isAsn1 = /::= *(?:SEQUENCE|SET|CHOICE)\b/.test(block.text);
  return splitRuns(block.text).flatMap((run, index, runs) => {
    if (!run.lines.some(mayHoldRule)) return [];
    if (run.kind === 'other' && !isProse(run.lines)) return rowExcerpts(run.lines);
    const paragraph = unwrap(run.lines);
    return sentencesOf(paragraph).map((text, position, all): Excerpt => {
      const subjects = position === all.length - 1 && subjectsOf(text, run, runs[index + 1]);
      return {
        text,
        fullContext: contextOf(paragraph, text),
        ...(run.kind !== 'other' && { term: run.name }),
        ...(subjects && { items: [{ text: subjects }] }),
        in: 'code',
        isAsn1,
      };
    });
  });
}

/** "; The following are REQUIRED" speaks of the code below it: "dtstamp / uid /". */
function subjectsOf(sentence: string, run: Run, next: Run | undefined): string | undefined {
  if (run.kind !== 'comment' || next?.kind !== 'other' || !/\bfollowing\b/.test(sentence)) return undefined;
  const code = oneLine(next.lines.join(' '));
  return code.length > MAX_SUBJECTS_LENGTH ? undefined : code.replace(/ \/$/, '');
}

/** A line that ends in a hyphen within a word goes on without a space. */
function unwrap(lines: string[]): string {
  return oneLine(lines.map((line) => (/\w-$/.test(line.slice(-2)) ? line : `${line} `)).join(''));
}

function isProse(lines: string[]): boolean {
  const words = lines.flatMap((line) => line.split(/\s+/));
  const plain = words.filter((word) => PLAIN_WORD.test(word));
  const inColumns = lines.filter((line) => /\||[^.:] {3}.*\S {3}/.test(oneGap(line)));
  return (
    words.length >= MIN_PROSE_WORDS &&
    plain.length >= words.length * MIN_PLAIN_SHARE &&
    inColumns.length * 2 < lines.length
  );
}

function oneGap(line: string): string {
  return line.replace(/ {3,}/g, '   ').slice(0, 200);
}

/** Lines that are no prose are read one at a time, as the rows of a table without a header. */
function rowExcerpts(lines: string[]): Excerpt[] {
  const isSyntax = lines.some((line) => SYNTAX.test(line));
  const rows = lines.map((line) => oneGap(line).split(COLUMN_GAP).map(oneLine).filter(Boolean));
  // A lone cell is a label in a drawing: "OPTIONAL padding".
  const full = rows.filter((row) => row.length > 1 || /MUST|SHALL|SHOULD|MAY/.test(row[0] ?? ''));
  return isSyntax ? [] : tableExcerpts({ type: 'table', header: [], rows: full });
}
