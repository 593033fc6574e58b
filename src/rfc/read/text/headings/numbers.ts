/** Section numbers: how they are spelled, and how they follow one another. */

/** Each series counts on its own: an appendix may stand before the last numbered sections. */
export type Series = 'digits' | 'letters' | 'roman';

export interface Label {
  /** "3.5", "A.2", "IV" */
  number: string;
  series: Series;
  /** The number's parts as counts: A.2 is [1, 2]. */
  path: number[];
  /** The word "Appendix", "Annex", "Section" or "Chapter" stands before it. */
  named: boolean;
  /** How much of the line it takes, with the punctuation and the spaces after it. */
  length: number;
}

/** `3.5.  Title`, `10.4.18 417 Title`, `2.1.Title`, `4: Title`, `APPENDIX A -- Title`, `A.2 Title` */
const LABEL =
  /^(?:(Appendix|APPENDIX|Annex|ANNEX|Section|SECTION|Chapter|CHAPTER) {1,3})?(\d{1,3}|[IVX]{2,5}|[A-Z])((?:\.\d{1,3}){0,9})(\.?(?: {0,3}(?::|-{1,3}(?= )))?\)?)( {0,40})/;

const ROMAN_DIGITS: Record<string, number> = { I: 1, V: 5, X: 10 };

export function readLabel(text: string, romanLetters = false): Label | undefined {
  const match = LABEL.exec(text);
  if (!match) return undefined;
  const { 0: whole, 1: word, 2: first = '', 3: rest = '', 4: mark = '', 5: spaces = '' } = match;
  if (mark.endsWith(')')) return undefined;
  const title = text.slice(whole.length);
  const isDigits = /\d/.test(first);
  // "3GPP", "A.out" and "A.ISI.EDU" are words; "2.1.Title" and "2.1Title" are headings.
  if (title && !spaces && !((mark || rest) && /^[A-Z][A-Za-z](?!\w{0,60}\.\w)/.test(title))) return undefined;
  // "A client ..." is a sentence, and "Appendix 2" is not section 2.
  if (!isDigits && !word && !rest && !mark && spaces.length < 2) return undefined;
  if (isDigits && /^A/.test(word ?? '')) return undefined;

  const isRoman = !isDigits && (first.length > 1 || (romanLetters && first in ROMAN_DIGITS));
  const series = isDigits ? 'digits' : isRoman ? 'roman' : 'letters';
  const count = isDigits ? Number(first) : isRoman ? romanValue(first) : first.charCodeAt(0) - 64;
  const path = [count];
  if (rest) for (const part of rest.slice(1).split('.')) path.push(Number(part));
  // "2.0" is the chapter that 2.1 belongs to.
  if (path.length > 1 && path.at(-1) === 0) path.pop();
  return { number: first + rest, series, path, named: word !== undefined, length: whole.length };
}

function romanValue(numeral: string): number {
  const digits = [...numeral].map((digit) => ROMAN_DIGITS[digit] ?? 0);
  return digits.reduce((sum, digit, at) => sum + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0);
}

export function comparePaths(a: number[], b: number[]): number {
  const differs = a.findIndex((part, at) => part !== b[at]);
  return differs < 0 ? a.length - b.length : (a[differs] ?? 0) - (b[differs] ?? -1);
}

/** 3.5.1, 3.6 and 4 come straight after 3.5. */
export function follows(path: number[], before: number[]): boolean {
  const last = path.length - 1;
  return path.every((part, at) => part === (at < last ? before[at] : (before[at] ?? 0) + 1));
}
