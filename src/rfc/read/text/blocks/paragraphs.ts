/** Finds where a paragraph ends, which is not always at a blank line. */
import { endsSentence, isFull, type Line } from '../lines';
import { isBullet, markerOf } from './markers';
import { endsMidPhrase, hasFunctionWord, isDrawn, isLaidOut, isRuled, isWordy, hasRuleWord } from './prose';

/** A line this much shorter than it could be was ended on purpose. */
const DELIBERATE_ROOM = 24;
const LABEL_ROOM = 14;
const LOOKAHEAD = 40;

/** `end`: how far it is already known to go. */
export function paragraphEnd(lines: Line[], start: number, end: number, limit = lines.length): number {
  while (end < limit && goesOn(lines, end, end === start + 1)) end++;
  return end;
}

/** Enough of the paragraph that starts at a line to judge it by. */
export function paragraphSample(lines: Line[], start: number): Line[] {
  return lines.slice(start, paragraphEnd(lines, start, start + 1, Math.min(start + LOOKAHEAD, lines.length)));
}

function goesOn(lines: Line[], at: number, isSecond: boolean): boolean {
  const before = lines[at - 1];
  const line = lines[at];
  if (!before || !line) return false;
  if (line.gap > 0) return bridgesGap(before, line);
  const shift = line.indent - before.indent;
  const closed = endsSentence(before.text);
  if (opensItem(before, line, lines[at + 1]) || opensField(before, line)) return false;
  if (isSecond && isLabelOver(before, line)) return false;
  if (shift === 0 && !closed && isFull(before) && !isRuled(line.text)) return true;
  if (isDrawn(line.text) && !isWordy(line.text)) return false;
  const endsEarly = closed && before.room > DELIBERATE_ROOM;
  if (shift === 0) return !(endsEarly && /^[A-Z]/.test(line.text) && hasFunctionWord(before.text));
  // A paragraph's first line may be set in, or hang out.
  if (closed) return isSecond && isFull(before) && !before.text.endsWith(':');
  if (isFull(before)) return true;
  return /^[a-z]/.test(line.text) && isPhrase(line) && (isPhrase(before) || /^[a-z]+$/.test(before.text));
}

/** `version: The number of ...` under a short line, or `REQUIRED codes: UNSEEN` under `REQUIRED responses: FLAGS` */
function opensField(before: Line, line: Line): boolean {
  const isShort = before.room >= LABEL_ROOM && !endsMidPhrase(before.text);
  if (isShort && /^[\w-]{1,30}(?: \d{1,3})?: +\S/.test(line.text) && hasFunctionWord(line.text)) return true;
  const word = before.text[0] === line.text[0] ? /^[A-Z]+ (?=[^:]{1,40}: )/.exec(line.text)?.[0] : undefined;
  return word !== undefined && before.text.startsWith(word) && before.text.includes(': ');
}

/** The "1 bit" of `Flag: 1 bit`, or a rule, with a sentence straight below it. */
function isLabelOver(label: Line, line: Line): boolean {
  const { text, room } = label;
  const isShort = room >= LABEL_ROOM && !endsMidPhrase(text) && !/[,-]$/.test(text);
  const isOverSentence =
    isShort &&
    /^[A-Z]/.test(line.text) &&
    hasFunctionWord(line.text) &&
    (isFull(line) || endsSentence(line.text));
  return (
    (isOverSentence || isRuled(text)) &&
    (!hasFunctionWord(text) || (/[):]$/.test(text) && !hasRuleWord(text)))
  );
}

function isPhrase({ text }: Line): boolean {
  return hasFunctionWord(text) && !isLaidOut(text);
}

/** Wrapping may bring "(1)" or the "3." of "Section 3." to the start of a line. */
function opensItem(before: Line, line: Line, after: Line | undefined): boolean {
  const marker = markerOf(line);
  if (!marker) return false;
  if (!isFull(before)) return true;
  const hangs = after?.gap === 0 && after.indent > line.indent;
  const wrapsFlush = after?.gap === 0 && isFull(line) && !hangs && !markerOf(after);
  if (isBullet(marker) && marker !== '--') return hangs || endsSentence(before.text);
  return hangs || (before.text.endsWith(':') && (line.indent > before.indent || !wrapsFlush));
}

/** A stray blank line in mid-sentence, as left where the pages were once broken differently. */
function bridgesGap(before: Line, line: Line): boolean {
  if (!isFull(before) || line.indent !== before.indent) return false;
  const ending = before.text.slice(-5);
  const isMidSentence = /[a-z]$/i.test(ending) && !/[,;] (?:and|or)$/.test(ending);
  if (!isMidSentence || !/^(?:[a-z]+[ ,.]|[a-z]{4,}\))/.test(line.text) || markerOf(line)) return false;
  return isPhrase(before) && isWordy(line.text) && !isLaidOut(line.text);
}
