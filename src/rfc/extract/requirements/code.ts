/** Rules in code and artwork: comments, descriptions, and prose or table rows that were typeset as a figure. */
import { oneLine } from '../../document/blocks';
import type { Verbatim } from '../../document/model';
import { splitRuns, type Run } from './code-runs';
import { drawnRows, unwrap } from './drawn-rows';
import { contextOf, mayHoldRule, sentencesOf, type Excerpt } from './excerpt';
import { tableExcerpts } from './tables';

const MIN_PROSE_WORDS = 4;
const MIN_PLAIN_SHARE = 0.5;
const MAX_SUBJECTS_LENGTH = 400;
const PLAIN_WORD = /^["'(]?(?:[A-Za-z][a-z]*|MUST|SHALL|SHOULD|MAY|NOT)["')]?[,.:;]?$/;
/** Wider than the gap after a sentence or in justified text. */
const WIDE_GAP = / {3,}/;
const ENTRY = /^\S{1,40}(?: \S{1,20})?(?:: | {1,30}- | {3})/;
/** Braces and "::=" mark ASN.1 or a program, where a keyword is syntax. */
const SYNTAX = /::=|\b(?:IM|EX)PLICIT |\{$|^\s{0,80}\}|\bOPTIONAL,$|\b(?:MUST|MAY) {1,9}\( /;

export function codeExcerpts(block: Verbatim): Excerpt[] {
  if (!mayHoldRule(block.text)) return [];
  const isAsn1 = /::= *(?:SEQUENCE|SET|CHOICE)\b/.test(block.text);
  const runs = splitRuns(block.text).flatMap(splitEntries);
  return runs.flatMap((run, index) => {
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

/** Words laid out as a list, "scheme - MUST be set" above "cookie - MAY be set", are read an entry at a time. */
function splitEntries(run: Run): Run[] {
  const [first = ''] = run.lines;
  if (run.kind !== 'other' || !ENTRY.test(first.trimStart()) || !isProse(run.lines)) return [run];
  const indent = first.search(/\S/);
  const entries: Run[] = [];
  for (const line of run.lines) {
    if (line.search(/\S/) <= indent && ENTRY.test(line.trimStart())) entries.push({ ...run, lines: [] });
    entries.at(-1)?.lines.push(line);
  }
  return entries;
}

/** "; The following are REQUIRED" speaks of the code below it: "dtstamp / uid /". */
function subjectsOf(sentence: string, run: Run, next: Run | undefined): string | undefined {
  if (run.kind !== 'comment' || next?.kind !== 'other' || !/\bfollowing\b/.test(sentence)) return undefined;
  const code = oneLine(next.lines.join(' '));
  return code.length > MAX_SUBJECTS_LENGTH ? undefined : code.replace(/ \/$/, '');
}

function isProse(lines: string[]): boolean {
  const words = lines.flatMap((line) => line.trim().split(/\s+/));
  const plain = words.filter((word) => PLAIN_WORD.test(word));
  const inColumns = lines.filter((line) => line.includes('|') || line.trim().split(WIDE_GAP, 3).length > 2);
  const isWordy = words.length >= MIN_PROSE_WORDS && plain.length >= words.length * MIN_PLAIN_SHARE;
  return isWordy && inColumns.length < lines.length / 2;
}

/** Lines that are no prose are read as a table without a header. */
function rowExcerpts(lines: string[]): Excerpt[] {
  if (lines.some((line) => SYNTAX.test(line))) return [];
  // A lone cell without a verb is a label in a drawing: "OPTIONAL padding".
  const rows = drawnRows(lines).filter((row) => row.length > 1 || /MUST|SHALL|SHOULD|MAY/.test(row[0] ?? ''));
  return tableExcerpts({ type: 'table', header: [], rows });
}
