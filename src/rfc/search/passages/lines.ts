/**
 * The text of a row in the search index is lines: one for each paragraph, term, table row or part of a figure, behind
 * a tab for each list, table or figure that it is in. The tabs tell which line introduces which.
 */
import type { Block, Section } from '../../document/model';
import { paragraphsOf, textOf, type Unit } from '../../document/units';
import { shorten } from '../../support/shorten';
import { isGrammarRule, runsOfFigure } from './cut';

/** Stands wherever words are left out of a quotation. */
export const GAP = '[…]';

/** A longer paragraph or figure gives a line for each unit. */
const MAX_LINE_CHARACTERS = 3000;
/** Only a dump of data is longer, and D1 limits the size of a row. */
const MAX_UNIT_CHARACTERS = 50_000;
const BEFORE_RULE = / (?=<?[A-Za-z][\w-]{0,60}>? (?:=\/?|::?=) )/g;

export interface Line {
  depth: number;
  text: string;
  /** Its last sentence, which is the one that introduces a list. */
  ending: string;
}

export function sectionLines(section: Section): Line[] {
  const lines: Line[] = [];
  const add = (units: Unit[]): void => {
    const text = textOf(units);
    if (units.length === 1) lines.push(lineOf((units[0] as Unit).depth, text));
    else if (text.length > MAX_LINE_CHARACTERS) for (const unit of units) add([unit]);
    else lines.push(lineOf((units[0] as Unit).depth, text, textOf(units.slice(-1))));
  };
  for (const units of paragraphsOf(section)) {
    if (units[0]?.kind === 'line') runsOfFigure(units).forEach(add);
    else if (units[0]?.kind !== 'marker') add(units);
  }
  return lines;
}

export function lineOf(depth: number, text: string, ending = text): Line {
  return { depth, text: shorten(text, MAX_UNIT_CHARACTERS), ending: shorten(ending, MAX_LINE_CHARACTERS) };
}

/** The last sentence of each line that introduces this one, outermost first. */
export function leadInsOf(lines: Line[], at: number): Line[] {
  const leadIns: Line[] = [];
  const own = lines[at]?.depth ?? 0;
  // A paragraph can introduce the next one without any list.
  let depth = lines[at - 1]?.text.endsWith(':') ? own + 1 : own;
  for (const line of lines.slice(0, at).reverse()) {
    if (line.depth < depth) leadIns.unshift(lineOf(line.depth, line.ending));
    depth = Math.min(depth, line.depth, own);
  }
  return leadIns;
}

export function writeLines(lines: Line[]): string {
  return lines.map(({ depth, text }) => '\t'.repeat(depth) + text).join('\n');
}

/** Blocks whose units have the lines' words and depths. A line may hold several grammar rules. */
export function readLines(text: string): Block[] {
  const blockOf = (line: string): Block => {
    const inner = line.replace(/^\t/, '');
    if (isGrammarRule(inner)) return { type: 'sourcecode', text: inner.replace(BEFORE_RULE, '\n') };
    if (inner === line) return { type: 'text', text: line };
    return { type: 'list', style: 'bullet', items: [{ blocks: [blockOf(inner)] }] };
  };
  return text.split('\n').map(blockOf);
}
