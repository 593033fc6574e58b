/** A file as its verified errata have it. */
import { oneLine } from '../document/blocks';
import type { Erratum } from '../document/erratum';
import type { PlacedErratum } from '../errata/place';
import type { CodeFile } from './files';

export interface Correction {
  erratum: Erratum;
  applied: boolean;
}

/** `[...]`, `OLD:`, `<remove this>`: words about the code, which must not end up in it. */
const COMMENTARY =
  /\[\.\.\.?\]|\[snip|^ *(?:OLD|NEW)\b|^ *(?:[[(<]|It should|Should |Remove|Delete|Add |See )/im;

const GAP = /^ *\[?\.\.\.\]? *$/m;
const NEAR_LINES = 4;

/** Reporters mark the changed lines with "|" in the margin, and point at words with "^^^". */
export function withoutMarks(quoted: string): string {
  return quoted
    .replaceAll('\r', '')
    .replace(/^[ |]*\^[ ^]*$\n?/gm, '')
    .replace(/^[|!](?= |$)/gm, ' ');
}

/** Lists every erratum that may be about the file, whether or not it could be applied. */
export function correctFile(
  file: CodeFile,
  errata: PlacedErratum[],
  asPublished = false,
): { text: string; corrections: Correction[] } {
  let { text } = file;
  const corrections = errata
    .toSorted((a, b) => a.id - b.id)
    .flatMap((erratum): Correction[] => {
      const isHere = erratum.sectionIndexes.some((index) => file.sectionIndexes.includes(index));
      if (!isHere || erratum.status === 'rejected') return [];
      const [original, corrected] = [withoutMarks(erratum.original), withoutMarks(erratum.corrected)];
      const sharesLine = linesOf(original).some((line) => line.length > 12 && file.text.includes(line));
      const isUnlocated = erratum.quoted.length === 0 && file.isWhole;
      if (!sharesLine && !isUnlocated && placesOf(original, text).length === 0) return [];
      const changed =
        erratum.status === 'verified' && !asPublished ? withCorrection(text, original, corrected) : undefined;
      text = changed ?? text;
      return [{ erratum, applied: changed !== undefined }];
    });
  return { text, corrections };
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => oneLine(line) || []);
}

/** An erratum may quote several places, with "..." between them. All are changed, or none. */
function withCorrection(published: string, original: string, corrected: string): string | undefined {
  const [olds, news] = [original.split(GAP), corrected.split(GAP)];
  if (olds.length !== news.length) return undefined;
  let text = published;
  for (const [at, old] of olds.entries()) {
    const now = news[at] ?? '';
    if (oneLine(old) === oneLine(now)) continue;
    const [place, other] = placesOf(old, text);
    if (!place || other || !isReplacement(old, now) || !hasSameEdges(text, place, now)) return undefined;
    text = replaced(text, place, now);
  }
  return text === published ? undefined : text;
}

/** New text that begins or ends at another line of the file than the old would drop lines, or repeat them. */
function hasSameEdges(text: string, [start, end]: [number, number], corrected: string): boolean {
  const [olds, news] = [linesOf(text.slice(start, end)), linesOf(corrected)];
  const before = linesOf(text.slice(0, start)).slice(-NEAR_LINES);
  const after = linesOf(text.slice(end)).slice(0, NEAR_LINES);
  const isShifted = (edge: 0 | -1, outside: string[]): boolean => {
    const line = news.at(edge) ?? '';
    const isDropped = olds.includes(line) && !news.includes(olds.at(edge) ?? '');
    return line !== olds.at(edge) && /\w/.test(line) && (isDropped || outside.includes(line));
  };
  return !isShifted(0, before) && !isShifted(-1, after);
}

/** Where some words stand, however they are spaced: [start, end). */
function placesOf(quoted: string, text: string): [number, number][] {
  const solid = quoted.replace(/\s+/g, '');
  const offsets: number[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g))
    for (let at = 0; at < word.length; at++) offsets.push(index + at);
  const whole = text.replace(/\s+/g, '');
  const isInWord = (at: number): boolean => /^[\w-]{2}$/.test(text.slice(Math.max(0, at - 1), at + 1));
  const places: [number, number][] = [];
  for (let at = solid ? whole.indexOf(solid) : -1; at >= 0; at = whole.indexOf(solid, at + 1)) {
    const [start, end] = [offsets[at] ?? 0, (offsets[at + solid.length - 1] ?? 0) + 1];
    if (!isInWord(start) && !isInWord(end)) places.push([start, end]);
  }
  return places;
}

/** New text that opens other braces or strings than the old did quotes more or less of the file, and would break it. */
function isReplacement(original: string, corrected: string): boolean {
  const balance = (text: string): string => {
    const count = (sign: string): number => text.split(sign).length - 1;
    return `${count('{') - count('}')} ${count('"') % 2}`;
  };
  if (!corrected.trim() || (COMMENTARY.test(corrected) && !COMMENTARY.test(original))) return false;
  return balance(original) === balance(corrected);
}

/** The new lines keep their shape, and move to the indentation of the old. */
function replaced(text: string, [start, end]: [number, number], corrected: string): string {
  const [first = '', ...rest] = corrected
    .trimEnd()
    .replace(/^\s*\n/, '')
    .split('\n');
  const shift = text.slice(text.lastIndexOf('\n', start) + 1).search(/\S/) - first.search(/\S/);
  const moved = rest.map((line) =>
    (' '.repeat(Math.max(0, line.search(/\S/) + shift)) + line.trim()).trimEnd(),
  );
  return text.slice(0, start) + [first.trim(), ...moved].join('\n') + text.slice(end);
}
