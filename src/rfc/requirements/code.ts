/** Rules in code and artwork: comments, descriptions, and prose or table rows that were typeset as a figure. */
import { MODAL } from '../language/keywords';
import { oneLine } from '../document/blocks';
import type { Verbatim } from '../document/model';
import type { Unit } from '../document/units';
import { firstFrom } from '../support/collections';
import { splitRuns, type CodeRun } from './code-runs';
import { drawnRows, unwrap, unwrapped } from './drawn-rows';
import { contextOf, mayHoldRule, sentencesOf, type RuleSentence } from './rule-sentence';
import { tableExcerpts } from './tables';

const MIN_PROSE_WORDS = 4;
const MIN_PLAIN_SHARE = 0.5;
const MAX_SUBJECTS_LENGTH = 400;
const PLAIN_WORD = new RegExp(`^["'(]?(?:[A-Za-z][a-z]*|${MODAL}|NOT)["')]?[,.:;]?$`);
/** Wider than the gap after a sentence or in justified text. */
const WIDE_GAP = / {3,}/;
const ENTRY = /^\S{1,40}(?: \S{1,20})?(?:: | {1,30}- | {3})/;
/** Braces and "::=" mark ASN.1 or a program, where a keyword is syntax. */
const SYNTAX = /::=|\b(?:IM|EX)PLICIT |\{$|^\s{0,80}\}|\bOPTIONAL,$|\b(?:MUST|MAY) {1,9}\( /;
const CONTROL_FLOW = /^ *(?:\} )?(?:else )?(?:if|while) \(/m;
const MAX_ITEMS = 30;

export function codeExcerpts(block: Verbatim, units: Unit[]): RuleSentence[] {
  if (!mayHoldRule(block.text)) return [];
  const isAsn1 = /::= *(?:SEQUENCE|SET|CHOICE)\b/.test(block.text);
  const isPseudocode = CONTROL_FLOW.test(block.text);
  const runs = splitRuns(units.filter(({ kind }) => kind === 'line')).flatMap(splitEntries);
  return runs.flatMap((run, index) => {
    if (!run.lines.some(mayHoldRule)) return [];
    if (run.kind === 'other' && !isProse(run.lines))
      return rowExcerpts(run).map((row) => ({ ...row, hasOptionalSyntax: isAsn1 }));
    const paragraph = unwrap(run.lines);
    let length = 0;
    const lineEnds = Int32Array.from(run.lines, (line) => (length += unwrapped(line).length));
    const lineAt = (offset: number): number => firstFrom(lineEnds, offset + 1);
    let end = 0;
    return sentencesOf(paragraph).map((text, position, all): RuleSentence => {
      const start = paragraph.indexOf(text, end);
      end = start + text.length;
      const items = position === all.length - 1 ? itemsAfter(text, runs, index) : [];
      const leadIn = run.isItem && leadInOf(runs, index);
      return {
        text,
        origin: run.units.slice(lineAt(start), lineAt(end - 1) + 1),
        lineAt: (offset) => run.units[lineAt(start + offset)],
        fullContext: contextOf(paragraph, text),
        term: run.kind === 'other' ? undefined : run.name,
        leadIns: leadIn ? [leadIn] : undefined,
        items: items.map(({ lines }) => ({ text: unwrap(lines) })),
        announced: items.flatMap((item) => item.units),
        in: 'code',
        isAsn1,
        hasOptionalSyntax: isPseudocode,
      };
    });
  });
}

/** Words laid out as a list, "scheme - MUST be set" above "cookie - MAY be set", are read an entry at a time. */
function splitEntries(run: CodeRun): CodeRun[] {
  const [first = ''] = run.lines;
  if (run.kind !== 'other' || !ENTRY.test(first.trimStart()) || !isProse(run.lines)) return [run];
  const indent = first.search(/\S/);
  const entries: CodeRun[] = [];
  for (const [at, line] of run.lines.entries()) {
    if (line.search(/\S/) <= indent && ENTRY.test(line.trimStart()))
      entries.push({ ...run, lines: [], units: [] });
    entries.at(-1)?.lines.push(line);
    entries.at(-1)?.units.push(...run.units.slice(at, at + 1));
  }
  return entries;
}

/** After a colon: the items behind bullets, or else the paragraphs up to the first that is closed. */
function itemsAfter(sentence: string, runs: CodeRun[], index: number): CodeRun[] {
  const [run, ...later] = runs.slice(index, index + 1 + MAX_ITEMS);
  // "; The following are REQUIRED" speaks of the code below it: "dtstamp / uid /".
  if (run?.kind === 'comment' && later[0]?.kind === 'other' && /\bfollowing\b/.test(sentence)) {
    const code = oneLine(later[0].lines.join(' '));
    return code.length > MAX_SUBJECTS_LENGTH ? [] : [{ ...later[0], lines: [code.replace(/ \/$/, '')] }];
  }
  if (!sentence.endsWith(':')) return [];
  const end = later.findIndex(
    (next, at) =>
      next.kind !== run?.kind ||
      next.name !== run.name ||
      (at > 0 && (later[0]?.isItem ? !next.isItem : isParagraph(next) && !isParagraph(later[0]))),
  );
  return later.slice(0, end < 0 ? undefined : end);
}

/** Sentences, as against an entry such as "up(1) - ready to pass packets". */
function isParagraph(run: CodeRun | undefined): boolean {
  return /^[A-Z][a-z]* [a-z]/.test(run?.lines[0]?.trimStart() ?? '');
}

/** The sentence before the list that a run is an item of. */
function leadInOf(runs: CodeRun[], index: number): string | undefined {
  const before = runs.slice(Math.max(0, index - MAX_ITEMS), index).findLast(({ isItem }) => !isItem);
  const last = before && before.kind !== 'other' ? sentencesOf(unwrap(before.lines)).at(-1) : undefined;
  return last?.endsWith(':') ? last : undefined;
}

function isProse(lines: string[]): boolean {
  const words = lines.join(' ').trim().split(/\s+/);
  const plain = words.filter((word) => PLAIN_WORD.test(word));
  const inColumns = lines.filter((line) => line.includes('|') || line.trim().split(WIDE_GAP, 3).length > 2);
  const isWordy = words.length >= MIN_PROSE_WORDS && plain.length >= words.length * MIN_PLAIN_SHARE;
  return isWordy && inColumns.length < lines.length / 2;
}

/** Lines that are no prose are read as a table without a header. */
function rowExcerpts({ lines, units }: CodeRun): RuleSentence[] {
  if (lines.some((line) => SYNTAX.test(line))) return [];
  // A lone cell without a verb is a label in a drawing: "OPTIONAL padding".
  const rows = drawnRows(lines).filter((row) => row.length > 1 || row[0]?.match(MODAL));
  return tableExcerpts({ type: 'table', header: [], rows }, () => units);
}
