/** Finds what has the shape of a rule in lines of text, and where each ends. Whether it is ABNF is decided later. */
import { isStopWord } from '../../language/terms';
import { copyOf, layout, type Line, MAX_SHAPED_LINE, toLine } from '../../read/text/lines';
import { type Expression, isUnfinished, parseRule, readHead, type RuleHead, tokensOf } from './syntax';

export interface RuleCandidate extends RuleHead {
  text: string;
  /** Absent where the rule is ill-formed. */
  expression?: Expression;
  /** Its lines: [start, end). */
  start: number;
  end: number;
}

/** Each line of a rule is read with those before it, so this bounds the work. */
const MAX_RULE_LINES = 400;

export function linesOf(text: string): Line[] {
  const raw = text.replaceAll('\u00a0', ' ').split(/\r?\n/);
  return raw.flatMap((line, at) => toLine(line, Number(raw[at - 1]?.trim() === '')) ?? []);
}

/** Rules in runs, with nothing but comments and blank lines between those of one run. */
export function candidateRuns(lines: Line[]): RuleCandidate[][] {
  const runs: RuleCandidate[][] = [];
  let run: RuleCandidate[] | undefined;
  for (let at = 0; at < lines.length;) {
    const candidate = candidateAt(lines, at);
    if (candidate && !run?.push(candidate)) runs.push((run = [candidate]));
    if (run && !candidate && !lines[at]?.text.startsWith(';')) run = undefined;
    at = candidate?.end ?? at + 1;
  }
  return runs;
}

/** A long name may stand alone, with its "=" on the next line. */
function headLines(lines: Line[], at: number): number {
  const [text, next] = [lines[at]?.text ?? '', lines[at + 1]?.text ?? ''];
  if (text.includes('=')) return Number(text.length <= MAX_SHAPED_LINE && readHead(text) !== undefined);
  return next[0] === '=' && readHead(`${text} ${next}`) ? 2 : 0;
}

function candidateAt(lines: Line[], start: number): RuleCandidate | undefined {
  const headLength = headLines(lines, start);
  const first = lines[start];
  if (headLength === 0 || !first) return undefined;
  const end = ruleEnd(lines, start, start + headLength);
  const flush = (line: Line): Line =>
    copyOf(line, Math.max(line.indent, first.indent), line.text, line.opensPage ? 0 : line.gap);
  const text = layout(lines.slice(start, end).map(flush));
  const head = readHead(text);
  return head && Object.assign(head, { text, expression: parseRule(text), start, end });
}

function ruleEnd(lines: Line[], start: number, afterHead: number): number {
  const own = lines.slice(start, afterHead);
  const margin = own[0]?.indent ?? 0;
  let elements = readHead(own.map(({ text }) => text).join(' '))?.elements ?? '';
  let tokens = tokensOf(elements);
  let end = afterHead;
  for (let at = end, line = lines[at]; line && at - start < MAX_RULE_LINES; line = lines[++at]) {
    const isSetIn = line.indent > margin;
    if (line.text.startsWith(';')) {
      if (at === end && isSetIn && (line.gap === 0 || line.opensPage)) end++;
      continue;
    }
    const isInProse =
      /^<(?!.*>$)/.test(tokens?.at(-1) ?? '') &&
      (isSetIn ? line.gap === 0 || line.opensPage : line.gap === 0 && !headLines(lines, at));
    if (!isInProse && (headLines(lines, at) || !continues(line, tokens, isSetIn, lines[at - 1]))) break;
    elements += `\n${line.text}`;
    tokens = tokensOf(elements);
    end = at + 1;
  }
  return end;
}

/** `before`: the rule's tokens so far, if it has been ABNF so far. */
function continues(line: Line, before: string[] | undefined, isSetIn: boolean, previous?: Line): boolean {
  if (line.text.length > MAX_SHAPED_LINE) return false;
  if (!before) return isSetIn && line.gap === 0;
  const tokens = tokensOf(line.text);
  if (readsAsEnglish(line.text) || isRestOfComment(line, previous)) return false;
  if (tokens && (isUnfinished(before) || /^[/|]/.test(line.text))) return true;
  // An unindented line that opens with no word, as in `foo = a` over `"," b`, cannot be anything else.
  if (!isSetIn) return line.gap === 0 && tokens !== undefined && /^(?:["%[]|\d*\*\S)/.test(line.text);
  return line.gap === 0 || (tokens !== undefined && line.opensPage);
}

/** A comment that was wrapped without a new ";": plain words, of which one is grammar's glue. */
function isRestOfComment({ text, gap }: Line, previous: Line | undefined): boolean {
  return (
    gap === 0 &&
    /^(?:and|or|by|of|as|in|is)(?: [^"]*)?$/.test(text) &&
    / ;.*[a-z,]$/.test(` ${previous?.text}`)
  );
}

/** "where the value is a number" parses as six names. Rule names such as `to` and `from` come one or two at a time. */
export function readsAsEnglish(text: string): boolean {
  const bare = text.replace(/"[^"]*"|<[^<>]*>?|;.*/g, '§');
  return (bare.match(/(?<![\w-])[A-Za-z]+(?:,? {1,2}[A-Za-z]+(?![\w-])){2,}/g) ?? []).some((run) => {
    const words = run.split(/,? +/);
    const stopWords = words.filter((word) => word.length > 1 && isStopWord(word.toLowerCase()));
    if (words.some((word) => /^the$/i.test(word))) return true;
    return stopWords.length > (/[a-z][.,:]/.test(bare) ? 0 : 1);
  });
}
