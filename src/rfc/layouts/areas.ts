/** Joins the cells of a grid into areas: each is one field as it is drawn, over any number of rows. */
import { oneLine } from '../document/blocks';
import { letters } from '../language/wording';
import { runsOf } from '../support/collections';
import type { Cell } from './grid';
import { FILLER } from './names';

const CONTINUED = /[ ,]{0,3}\(?\b(?:con't|cont(?:inued?|'e?d|d)?)\b\.?\)?/i;
/** Not the range in "OUI[0..5]". */
const DOTS = /\.{3,}|(?<!\d)\.\.|\.\.(?!\d)|(?:\. ){2,}\.?|\. \.$|…/g;
/** "Source Address [2]" */
const NUMBERED = /[[(# ][\dn][\])]?$/i;

const withoutDots = (label: string): string => oneLine(label.replace(DOTS, ' '));
const trailsOff = ({ isOpenEnded, label }: Cell): boolean => isOpenEnded || label.search(DOTS) >= 0;

/** `isWritten` tells whether the section has a name, in lower case, all in one piece. */
export function areasOf(cells: Cell[], rowBits: number, isWritten: (name: string) => boolean): Cell[] {
  const join = (runs: Cell[][]): Cell[] => runs.map((run) => joined(run, rowBits));
  // Ticks part the rows of one field, but also numbered items.
  const isItem = ({ label, isOpenEnded }: Cell): boolean => (label ? NUMBERED.test(label) : isOpenEnded);
  const isOpen = (cell: Cell, _: Cell, run: Cell[]): boolean =>
    cell.under === 'nothing' || (cell.under === 'ticks' && !NUMBERED.test(cell.label) && !run.some(isItem));
  // Rows of one name may be one field or a list, so they prove no more than a tall box does.
  const isRepeat = ({ label, isAlone, isTall }: Cell, before: Cell): boolean =>
    isAlone &&
    !isTall &&
    before.isAlone &&
    label === before.label &&
    /^[a-z]/i.test(label) &&
    !FILLER.test(label);
  // Open borders join cells first, since a cell without a label may belong to the one below it.
  const wrapped = runsOf(join(runsOf(withWholeNames(cells, isWritten), isOpen)), (area, before) =>
    goesOn(before, area, rowBits),
  );
  return runsOf(join(wrapped), isRepeat).map((run) => {
    const area = joined(run, rowBits);
    const label = withoutDots(area.label) || (trailsOff(area) ? '...' : area.label);
    return { ...area, label, isOpenEnded: trailsOff(area), isTall: area.isTall || run.length > 1 };
  });
}

/** "Last..." ends a row, and "Seqno in Train" begins the next. */
function withWholeNames(cells: Cell[], isWritten: (name: string) => boolean): Cell[] {
  const wholeName = (first?: Cell, second?: Cell): string | undefined => {
    if (!first?.endsRow || first.isAlone || !second || !/\w ?\.{3}$/.test(first.label)) return undefined;
    const name = withoutDots(`${first.label} ${second.label}`);
    return /^[. ]*[a-z]/i.test(second.label) && isWritten(name.toLowerCase()) ? name : undefined;
  };
  return cells.map((cell, at) => {
    const label = wholeName(cells[at - 1], cell) ? '(continued)' : wholeName(cell, cells[at + 1]);
    return label ? { ...cell, label } : cell;
  });
}

function joined(run: Cell[], rowBits: number): Cell {
  const isAbridged = run.slice(1, -1).some(({ isOpenEnded, label }) => isOpenEnded || /^[. ]+$/.test(label));
  return run.reduce((before, next) => {
    // A field that wraps, and then ends at a wall, has the width that is drawn.
    const isLastPart = next.bits < rowBits || (!next.isOpenEnded && /^\.|\bcont/i.test(next.label));
    const isBlankEnd = !next.label && !next.isOpenEnded && before.label.search(DOTS) < 0;
    const isNamedEnd = /\w/.test(next.label) && !/\. ?\.$/.test(next.label);
    const isEnd = isLastPart && next.under === 'border' && (isBlankEnd || isNamedEnd);
    const isMore = !CONTINUED.test(next.label) && !letters(before.label).endsWith(letters(next.label));
    const isRival = isMore && /\w\W{0,3}\.\.$/.test(before.label) && /^[. ]*[A-Z][a-z]/.test(next.label);
    const label = isMore || !before.label ? `${before.label} ${next.label}`.trim() : before.label;
    return {
      ...before,
      label: isEnd ? withoutDots(label) : label,
      bits: before.bits + next.bits,
      bitsByLines: before.bitsByLines + next.bitsByLines,
      isOpenEnded: !isEnd && (before.isOpenEnded || trailsOff(next)),
      isTall: before.isTall || next.isTall || (isEnd ? isAbridged : isBlankEnd && next.under === 'border'),
      isAlone: before.isAlone && next.isAlone,
      endsRow: next.endsRow,
      doubt: before.doubt ?? next.doubt ?? (isRival ? 'two names share one box' : undefined),
    };
  });
}

/** Whether what begins a row, under a closed border, is more of the field that ended the row above. */
function goesOn(before: Cell, { label, bits, isOpenEnded, startsRow }: Cell, rowBits: number): boolean {
  if (!startsRow || (NUMBERED.test(before.label) && !/\w/.test(label) && isOpenEnded)) return false;
  if (!before.label && before.isOpenEnded && !before.startsRow) return true;
  if (CONTINUED.test(label) || (trailsOff(before) && !isOpenEnded && /^\.\..*[^.]$/.test(label))) return true;
  if (!label)
    return before.bits > 1 && (bits < rowBits || (!before.isAlone && !isOpenEnded) || trailsOff(before));
  const [name, earlier] = [withoutDots(label), withoutDots(before.label)];
  if (!name) return trailsOff(before);
  const isSplit = (bits % rowBits !== 0 || before.bits % rowBits !== 0) && !FILLER.test(name);
  return letters(name) === letters(earlier) && (name !== label || trailsOff(before) || isSplit);
}
