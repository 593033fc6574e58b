/** What the title of a section looks like, and how far it runs. */
import { endsSentence, isFull, type Line, restOf, runAt } from '../lines';
import { unwrap } from '../unwrap';

export interface Heading {
  /** Its first line, and the line after its last. */
  at: number;
  end: number;
  title: string;
  number?: string;
  depth: number;
  /** Body text that starts on the heading's own line. */
  runIn?: Line;
}

export type Title = Pick<Heading, 'end' | 'title' | 'runIn'> & {
  /** A blank line or a rule follows it. */
  standsAlone: boolean;
  underlined: boolean;
};

/** The sections that RFCs have by custom, numbered or not. */
const CUSTOMARY =
  /^(?:abstract|statusofth(?:is|e)(?:memo|document|rfc)|(?:full)?copyright(?:notice|statement)?|iesgnotes?|intellectualproperty\w{0,20}|acknowledge?ments?|contributors|(?:author|editor|chair)s?address(?:es)?|(?:normative|informative)?references|bibliography|(?:security|iana)considerations?|introduction|preface|foreword|glossary|index|appendix|appendices)$/;

const MAX_TITLE_LINES = 4;
const MAX_RUN_IN_TITLE = 60;
const UNDERLINE = /^[-=_~*][-=_~* ]{2,}$/;
/** `Title     The body`, `Title.  The body`, `Title:  The body`, `Title -- The body` */
const RUN_IN = /(?<=\S)(?: {3,}|[.:] {1,2}(?=[A-Z])| --? (?=[A-Z]))/;

/** Letters and digits alone, to compare a heading with its entry in the table of contents. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

export function isCustomary(title: string): boolean {
  return CUSTOMARY.test(titleKey(title));
}

export function isCapitals(title: string): boolean {
  return /[A-Z]{3}/.test(title) && !/[a-z]{2}/.test(title);
}

/** Most of its longer words start with a capital. */
export function isTitleCase(title: string): boolean {
  const words = title.split(' ').filter((word) => /^[A-Za-z]{4}/.test(word));
  return /^[^a-z]/.test(title) && words.filter((word) => /^[a-z]/.test(word)).length * 3 <= words.length;
}

/** The title that starts at a position of a line. `listed` holds the keys that the contents give for it. */
export function readTitle(lines: Line[], at: number, from: number, listed: string[] = []): Title {
  const run = runAt(lines, at, MAX_TITLE_LINES + 1).map((line, n) => (n ? line : restOf(line, from)));
  const textOf = (count: number): string => unwrap(run.slice(0, count).map((line) => line.text));
  const spanning = (count: number): Title => {
    const underlined = UNDERLINE.test(run[count]?.text ?? '');
    const standsAlone = underlined || count === run.length;
    return { title: textOf(count), end: at + count + Number(underlined), standsAlone, underlined };
  };
  if (run.length === 1 && !run[0]?.text.includes('   ')) return spanning(1);

  const rule = run.findIndex((line, n) => n > 0 && UNDERLINE.test(line.text));
  if (rule > 0) return spanning(rule);
  const asListed = run.findLastIndex((_, n) => listed.includes(titleKey(textOf(n + 1))));
  const wrapped = wrappedLines(run, lines[at]?.indent ?? 0);
  const whole = textOf(wrapped);
  const isSentence = wrapped > 1 && endsSentence(whole) && !isTitleCase(whole);
  if (wrapped === run.length && wrapped <= MAX_TITLE_LINES && !isSentence) return spanning(wrapped);
  if (asListed >= 0) return spanning(asListed + 1);
  return (run[0] && wrapped > 1 && runInTitle(run[0], at)) || spanning(1);
}

/** A title wraps when its line is full; a short line with the next one hung under it is wrapped by hand. */
function wrappedLines(run: Line[], indent: number): number {
  const [first, second] = run;
  if (run.length === 2 && first && second && second.indent > indent && !endsSentence(second.text)) {
    if (second.indent === first.indent || first.room < first.text.length / 2) return 2;
  }
  return run.findIndex((line, n) => n === run.length - 1 || !isFull(line)) + 1;
}

function runInTitle(line: Line, at: number): Title | undefined {
  const divide = RUN_IN.exec(line.text.slice(0, MAX_RUN_IN_TITLE));
  if (!divide) return undefined;
  const runIn = restOf(line, divide.index + divide[0].length);
  const title = unwrap([line.text.slice(0, divide.index)]);
  return { title, end: at + 1, runIn, standsAlone: false, underlined: false };
}
