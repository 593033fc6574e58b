/** A file as its verified errata have it. */
import type { Erratum } from '../document/erratum';
import type { PlacedErratum } from '../errata/place';
import type { CodeFile } from './files';

export interface Correction {
  erratum: Erratum;
  applied: boolean;
}

/** `[...]`, `OLD:`, `<remove this>`: words about the code, which must not end up in it. */
const COMMENTARY = /\[\.\.\.?\]|\[snip|^\s*(?:OLD|NEW)\b|^\s*(?:[[(<]|It should|Should |Remove|Delete|Add |See )/im;

/** Reporters mark the changed lines with "|" in the margin, and point at words with "^^^". */
export function withoutMarks(quoted: string): string {
  return quoted.replaceAll('\r', '').replace(/^[ |]*\^[ ^]*$\n?/gm, '').replace(/^[|!](?= |$)/gm, ' ');
}

/** Lists every erratum that may be about the file, whether or not it could be applied. */
export function correctFile(file: CodeFile, errata: PlacedErratum[], asPublished = false): { text: string; corrections: Correction[] } {
  let { text } = file;
  const corrections = errata.toSorted((a, b) => a.id - b.id).flatMap((erratum): Correction[] => {
    const isHere = erratum.sectionIndexes.some((index) => file.sectionIndexes.includes(index));
    if (!isHere || erratum.status === 'rejected') return [];
    const [original, corrected] = [withoutMarks(erratum.original), withoutMarks(erratum.corrected)];
    const places = placesOf(original, text);
    const sharesLine = original.split('\n').some((line) => line.trim().length > 12 && file.text.includes(line.trim()));
    const isUnlocated = erratum.quoted.length === 0 && file.isWhole;
    if (places.length === 0 && !sharesLine && !isUnlocated) return [];
    const [place] = places;
    const isUsable = erratum.status === 'verified' && places.length === 1 && isReplacement(original, corrected);
    if (!place || !isUsable || asPublished) return [{ erratum, applied: false }];
    text = replaced(text, place, corrected);
    return [{ erratum, applied: true }];
  });
  return { text, corrections };
}

/** Where some words stand, however they are spaced: [start, end). */
function placesOf(quoted: string, text: string): [number, number][] {
  const solid = quoted.replace(/\s+/g, '');
  const offsets: number[] = [];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) for (let at = 0; at < word.length; at++) offsets.push(index + at);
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
  const [first = '', ...rest] = corrected.trimEnd().replace(/^\s*\n/, '').split('\n');
  const shift = text.slice(text.lastIndexOf('\n', start) + 1).search(/\S/) - first.search(/\S/);
  const moved = rest.map((line) => (' '.repeat(Math.max(0, line.search(/\S/) + shift)) + line.trim()).trimEnd());
  return text.slice(0, start) + [first.trim(), ...moved].join('\n') + text.slice(end);
}
