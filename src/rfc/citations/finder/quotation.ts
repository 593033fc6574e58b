/** Words that a citation may be quoting. */
import type { SourceLine, RunningText } from './lines';
import type { TextSpan } from './mention';

/** How words are tied to a citation, the loosest first. Where two citations could claim them, the closer tie wins. */
export const TIES = [
  /** They follow or lead it in the same comment, without quotation marks. */
  'unmarked',
  /** The same, indented, fenced, or in one block quotation with it. */
  'indented',
  /** They are in quotation marks, in the same sentence. */
  'near',
  /** By a colon, a dash or brackets. */
  'set off',
  /** The RFC is said to say them. */
  'said',
] as const;
export type Tie = (typeof TIES)[number];

export interface Quotation {
  text: string;
  span: TextSpan;
  tie: Tie;
  /** Of duvet's annotation: "test", "todo", "exception". */
  type?: string;
  isAnnotation?: boolean;
}

export const MAX_QUOTE_CHARACTERS = 4000;

/** The lines that belong together, from one upwards or downwards, as far as a quotation can go. */
export function adjacentLines(
  { lines }: RunningText,
  from: number,
  step: 1 | -1,
  belongs: (line: SourceLine) => boolean,
): SourceLine[] {
  const run: SourceLine[] = [];
  for (let line = lines[from]; line && belongs(line); line = lines[from + step * run.length]) {
    if (Math.abs(line.start - (run[0] ?? line).start) >= MAX_QUOTE_CHARACTERS) break;
    run.push(line);
  }
  return step === 1 ? run : run.reverse();
}

export function quotationOfLines(lines: SourceLine[], tie: Tie): Quotation | undefined {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return undefined;
  const whole = lines
    .map(({ words }) => words)
    .join('\n')
    .trim();
  // Of a longer one, the whole words that fit are checked.
  const text =
    whole.length > MAX_QUOTE_CHARACTERS
      ? whole.slice(0, Math.max(0, whole.lastIndexOf(' ', MAX_QUOTE_CHARACTERS)))
      : whole;
  return { text, span: [first.start, last.start + last.words.length], tie };
}
