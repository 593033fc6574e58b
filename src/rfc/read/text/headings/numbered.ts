/** Chooses the numbered headings among the candidates, by their weight and the order of their numbers. */
import type { ContentsEntry } from '../contents';
import type { Line } from '../lines';
import { type HeadingCandidate, findCandidates } from './candidates';
import type { Series } from './numbers';
import { bestChain } from './order';
import type { Heading } from './titles';

/** Lighter candidates are not worth a place even between their neighbours. */
const MIN_WEIGHT = -2;
/** A series that weighs less in all is a list. */
const MIN_SERIES_WEIGHT = 3;
/** Enough for a heading whose number is out of order: next to where it belongs, or anywhere. */
const CLEAR = 3;
const BEYOND_DOUBT = 6;
/** Appendices without the word "Appendix" come after at least this share of the chapters. */
const BEFORE_APPENDICES = 0.6;

export function findNumbered(lines: Line[], entries: ContentsEntry[]): Heading[] {
  const candidates = findCandidates(lines, entries).filter(({ weight }) => weight >= MIN_WEIGHT);
  const chosen = new Set(inOrder(candidates));
  const nameOf = ({ number, key }: HeadingCandidate): string => `${number} ${key}`;
  const taken = new Set([...chosen].map(nameOf));

  const headings: Heading[] = [];
  let last: HeadingCandidate | undefined;
  let lastDepth = 0;
  let inRomanChapter = false;
  for (const candidate of candidates) {
    const { at, end, number, title, runIn, path } = candidate;
    const isRepeat = !chosen.has(candidate) && taken.has(nameOf(candidate));
    if (isRepeat || at < (headings.at(-1)?.end ?? 0)) continue;
    if (chosen.has(candidate) || isMisnumbered(candidate, last)) {
      if (candidate.named) inRomanChapter = false;
      else if (candidate.series === 'roman' && headings.length === 0) inRomanChapter = true;
      const isNested = inRomanChapter && candidate.series !== 'roman';
      lastDepth = path.length + Number(isNested);
      headings.push({ at, end, number, title, runIn, depth: lastDepth });
      last = candidate;
    } else if (last && countsAfresh(candidate, last)) {
      const printed = `${candidate.line.text.slice(0, candidate.length).trim()} ${title}`;
      headings.push({ at, end, title: printed, runIn, depth: lastDepth + path.length });
    }
  }
  return headings;
}

function inOrder(candidates: HeadingCandidate[]): HeadingCandidate[] {
  const chainOf = (series: Series, unnamedFrom = 0): HeadingCandidate[] => {
    const chain = bestChain(
      candidates.filter((c) => c.series === series && (c.named || c.listed || c.at >= unnamedFrom)),
    );
    return chain.reduce((sum, { weight }) => sum + weight, 0) >= MIN_SERIES_WEIGHT ? chain : [];
  };
  const digits = chainOf('digits');
  const roman = chainOf('roman');
  const [first, second] = roman;
  // Under chapters I, II and III, a "1." or an "A." counts afresh in each, and names no one section.
  if (first && second && !first.named && first.at < (digits[0]?.at ?? Infinity)) {
    return [...roman, ...digits.filter(({ listed }) => listed), ...chainOf('letters', Infinity)];
  }
  const appendicesFrom = digits[Math.floor(digits.length * BEFORE_APPENDICES)]?.at;
  return [...digits, ...chainOf('letters', appendicesFrom), ...chainOf('roman', appendicesFrom)];
}

/** RFCs do use a number twice, or a wrong one. Such a section is kept under the number that it prints. */
function isMisnumbered({ series, path, weight, listed }: HeadingCandidate, last?: HeadingCandidate): boolean {
  if (weight >= BEYOND_DOUBT && (listed || last?.series !== 'roman')) return true;
  if (last?.series !== series || weight < CLEAR) return false;
  const step = (path[0] ?? 0) - (last.path[0] ?? 0);
  return path.length > 1 ? Math.abs(step) <= 1 : step === 0 || step === 1;
}

/** "1. BlockContext" in an appendix, or "A. BlockContext" in a chapter, is a subsection whose number is part of its title. */
function countsAfresh({ series, weight, setOff }: HeadingCandidate, last: HeadingCandidate): boolean {
  return series !== last.series && weight >= CLEAR && setOff !== 'nothing';
}
