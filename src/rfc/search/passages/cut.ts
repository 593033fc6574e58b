/** Passages are what is ranked and quoted: a section's units, with the lines of a figure read together. */
import type { Section } from '../../document/model';
import { paragraphsOf, textOf, type Unit } from '../../document/units';

export const KINDS = ['title', 'sentence', 'grammar', 'fragment'] as const;

/** A passage as it is cut. Its numbers are indexes among the passages that were cut together. */
export interface Cut {
  /** Verbatim, on one line. A row's cells stand between bars. */
  text: string;
  /** A fragment does not end like a sentence: a list's term, a table row, a part of a figure. */
  kind: (typeof KINDS)[number];
  sectionIndex: number;
  /** Its first unit, by its index in the section. */
  unit: number;
  /** The term, or the sentence, that introduces the list, table or figure that it is in, or else 0. */
  leadIn: number;
  /** Its paragraph's passages: [from, to). */
  from: number;
  to: number;
  /** It introduces the passages from `to` until this one. */
  introducesUntil: number;
}

type Range = [from: number, to: number];

/** What every RFC says, and lists that name subjects without saying anything of them. */
const MATTER =
  /^(?:references?|bibliography|(?:table of )?contents|index|status of th(?:is|e) (?:memo|document)|(?:full )?copyright(?: notice| statement)?|intellectual property(?: statement| rights| notice)?|(?:author|editor)(?:['’]s|s['’]?)? address(?:es)?)[.:]?$/i;
const REFERENCES = /^(?:normative|informative|informational|non-normative) references?[.:]?$/i;
/** "date-fullyear = 4DIGIT", "<domain> ::= <subdomain>" */
export const GRAMMAR_RULE = /^<?([A-Za-z][\w-]{0,60})>? ?(?:=\/?|::?=) /;
const SENTENCE_END = /[.:?!]["')\]]?$/;
/** "+-+-+-+" */
const BORDER = /^\s*[^\p{L}\p{N}\s][^\p{L}\p{N}]{3,}$/u;

/** Further down, "Index" or "Contents" is a field of the protocol. */
export function isSearched({ title, depth }: Section): boolean {
  return !REFERENCES.test(title) && !(depth === 1 && MATTER.test(title));
}

/** "n = the number of hops." is prose. */
export function isGrammarRule(text: string): boolean {
  return GRAMMAR_RULE.test(text) && !/[a-z] [a-z]+\.$/.test(text);
}

/** Appends a section's passages, its title first. Returns where they end. */
export function cutSection(cuts: Cut[], sectionIndex: number, section: Section): number {
  const append = (text: string, kind: Cut['kind'], unit: number, leadIn: number, [from, to]: Range): number =>
    cuts.push({ text, kind, sectionIndex, unit, leadIn, from, to, introducesUntil: to });
  append(isSearched(section) ? section.title : '', 'title', 0, 0, [cuts.length, cuts.length + 1]);
  const asOne = (lines: Unit[]): Unit => ({ ...(lines[0] as Unit), text: textOf(lines) });
  const open: { depth: number; last: number }[] = [];
  for (const units of isSearched(section) ? paragraphsOf(section) : []) {
    const { depth, kind } = units[0] as Unit;
    const parts = kind === 'line' ? runsOfFigure(units).map(asOne) : units;
    if (kind === 'marker' || parts.length === 0) continue;
    const [from, to] = [cuts.length, cuts.length + parts.length];
    // A paragraph can introduce the next one without any list.
    const followsColon = open.length > 0 && cuts[from - 1]?.text.endsWith(':');
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const leadIn = followsColon ? from - 1 : (open.at(-1)?.last ?? 0);
    for (const { text, index } of parts) append(text, kindOf(text), index, leadIn, [from, to]);
    if (leadIn) (cuts[leadIn] as Cut).introducesUntil = to;
    for (const { last } of open) (cuts[last] as Cut).introducesUntil = to;
    open.push({ depth, last: to - 1 });
  }
  return cuts.length;
}

/** Lines read together up to a border, the next grammar rule or the end of a sentence. */
export function runsOfFigure(lines: Unit[]): Unit[][] {
  const runs: Unit[][] = [[]];
  for (const line of lines) {
    const isBorder = BORDER.test(line.text);
    if (isBorder || (line.text.includes('=') && GRAMMAR_RULE.test(textOf([line])))) runs.push([]);
    if (!isBorder) runs.at(-1)?.push(line);
    if (/[a-z]\.$/.test(line.text)) runs.push([]);
  }
  return runs.filter(({ length }) => length > 0);
}

function kindOf(text: string): Cut['kind'] {
  return isGrammarRule(text) ? 'grammar' : SENTENCE_END.test(text.slice(-2)) ? 'sentence' : 'fragment';
}
