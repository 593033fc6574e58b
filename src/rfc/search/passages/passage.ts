/** Passages are what is ranked and quoted: a section's units, with the lines of a figure read together. */
import type { Requirement } from '../../document/document';
import type { Section } from '../../document/model';
import { paragraphsOf, textOf, type Unit } from '../../document/units';

export interface Passage {
  /** Its place among the passages that were cut together. */
  index: number;
  sectionIndex: number;
  /** Its first unit, by its index in the section. */
  unit: number;
  /** Verbatim, on one line. A row's cells stand between bars. */
  text: string;
  /** A fragment does not end like a sentence: a list's term, a table row, a part of a figure. */
  kind: 'title' | 'sentence' | 'grammar' | 'fragment';
  /** The keywords that stand in it, inferred ones too. Empty for plain prose. */
  requirements: Requirement[];
  /** The term, or the sentence, that introduces the list, table or figure that it is in. It may have one itself. */
  leadIn?: Passage;
  /** The indexes of its paragraph's passages: [from, to). */
  from: number;
  to: number;
  /** It introduces the passages from `to` until this index. */
  introducesUntil: number;
}

/** What every RFC says, and lists that name subjects without saying anything of them. */
const MATTER =
  /^(?:references?|bibliography|(?:table of )?contents|index|status of th(?:is|e) (?:memo|document)|(?:full )?copyright(?: notice| statement)?|intellectual property(?: statement| rights| notice)?|(?:author|editor)(?:['’]s|s['’]?)? address(?:es)?)[.:]?$/i;
const REFERENCES = /^(?:normative|informative|informational|non-normative) references?[.:]?$/i;
/** "date-fullyear = 4DIGIT", "<domain> ::= <subdomain>" */
const GRAMMAR_RULE = /^<?([A-Za-z][\w-]{0,60})>? ?(?:=\/?|::?=) /;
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

/** The name that a grammar rule defines. */
export function ruleNameOf({ kind, text }: Passage): string | undefined {
  return kind === 'grammar' ? GRAMMAR_RULE.exec(text)?.[1] : undefined;
}

/** Appends a section's passages, its title first. */
export function addPassages(passages: Passage[], sectionIndex: number, section: Section): void {
  const append = (parts: Pick<Passage, 'unit' | 'text' | 'kind'>[], leadIn?: Passage): void => {
    const [from, to] = [passages.length, passages.length + parts.length];
    for (const { unit, text, kind } of parts) {
      const index = passages.length;
      passages.push({
        index,
        sectionIndex,
        unit,
        text,
        kind,
        requirements: [],
        leadIn,
        from,
        to,
        introducesUntil: to,
      });
    }
  };
  append([{ unit: 0, text: isSearched(section) ? section.title : '', kind: 'title' }]);
  const open: { depth: number; last: Passage }[] = [];
  for (const units of isSearched(section) ? paragraphsOf(section) : []) {
    const [{ depth, kind }] = units as [Unit];
    const runs = kind === 'line' ? runsOfFigure(units) : units.map((unit) => [unit]);
    if (kind === 'marker' || runs.length === 0) continue;
    const previous = open.at(-1)?.last;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    // A paragraph can introduce the next one without any list.
    const leadIn = previous?.text.endsWith(':') ? previous : open.at(-1)?.last;
    append(runs.map(partOf), leadIn);
    if (leadIn) leadIn.introducesUntil = passages.length;
    for (const { last } of open) last.introducesUntil = passages.length;
    open.push({ depth, last: passages.at(-1) as Passage });
  }
}

/** Lines read together up to a border, the next grammar rule or the end of a sentence. */
export function runsOfFigure(lines: Unit[]): Unit[][] {
  const runs: Unit[][] = [[]];
  for (const line of lines) {
    const isBorder = BORDER.test(line.text);
    if (isBorder || GRAMMAR_RULE.test(textOf([line]))) runs.push([]);
    if (!isBorder) runs.at(-1)?.push(line);
    if (/[a-z]\.$/.test(line.text)) runs.push([]);
  }
  return runs.filter(({ length }) => length > 0);
}

function partOf(units: Unit[]): Pick<Passage, 'unit' | 'text' | 'kind'> {
  const text = textOf(units);
  const kind = isGrammarRule(text) ? 'grammar' : SENTENCE_END.test(text.slice(-2)) ? 'sentence' : 'fragment';
  return { unit: units[0]?.index ?? 0, text, kind };
}
