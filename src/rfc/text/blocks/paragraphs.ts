/** Finds where a paragraph ends, which is not always at a blank line. */
import { endsSentence, isFull, type Line } from '../lines';
import { isBullet, markerOf } from './markers';
import { hasGlue, isDrawn, wordShare } from './prose';

/** A line this much shorter than it could be was ended on purpose. */
const DELIBERATE_ROOM = 24;

export function paragraphEnd(lines: Line[], start: number, limit = Infinity): number {
  let end = start + 1;
  for (; end - start < limit; end++) {
    const [before, line] = [lines[end - 1], lines[end]];
    if (
      !before ||
      !line ||
      !(line.gap === 0 ? goesOn(before, line, end === start + 1) : bridgesGap(before, line))
    )
      break;
  }
  return end;
}

function goesOn(before: Line, line: Line, isSecond: boolean): boolean {
  const closed = endsSentence(before.text);
  const introduces = before.text.endsWith(':');
  const shift = line.indent - before.indent;
  const marker = markerOf(line);
  if (
    marker &&
    (introduces ||
      !isFull(before) ||
      (shift > 0 && !isSecond) ||
      (closed && isBullet(marker) && marker !== '--'))
  )
    return false;
  if (isDrawn(line.text) && wordShare(line.text) < 0.4 && !(isFull(before) && shift === 0 && !closed))
    return false;
  if (shift === 0)
    return !(closed && before.room > DELIBERATE_ROOM && /^[A-Z]/.test(line.text) && hasGlue(before.text));
  if (closed) return isSecond && isFull(before) && !introduces;
  return isFull(before) || (/^[a-z]/.test(line.text) && hasGlue(before.text) && hasGlue(line.text));
}

/** A stray blank line in mid-sentence, as left where the pages were once broken differently. */
function bridgesGap(before: Line, line: Line): boolean {
  return (
    before.room < 0 &&
    line.indent === before.indent &&
    /[a-z]$/i.test(before.text.slice(-1)) &&
    !/(?:[,;] (?:and|or))$/.test(before.text.slice(-5)) &&
    /^[a-z]+[ ,.]/.test(line.text) &&
    !markerOf(line) &&
    hasGlue(before.text) &&
    wordShare(line.text) >= 0.8
  );
}
