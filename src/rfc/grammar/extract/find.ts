/** Tells a document's ABNF from the code, formulas and examples that also read `name = value`. */
import { allBlocks, paragraphText } from '../../document/blocks';
import type { Grammar, RuleDefinition } from '../../document/grammar';
import type { ParsedRfc, Section } from '../../document/model';
import { unitsOf } from '../../document/units';
import type { Line } from '../../read/text/lines';
import { groupBy, share } from '../../support/collections';
import { sectionAt } from '../../document/sections';
import { derived } from '../../support/derived';
import { type RuleCandidate, candidateRuns, linesOf, readsAsEnglish } from './candidates';
import { CORE_RULES } from './core';
import { findImports } from './imports';
import { namesIn, nodesOf, tokensOf } from './syntax';

/** Lines that may hold rules. */
interface CodeLines {
  lines: Line[];
  sectionIndex: number;
  /** The markup says that it is ABNF. */
  isTyped?: boolean;
  /** The words before it, where they are not among the lines. */
  leadIn?: string;
}

interface FoundRule extends RuleCandidate {
  stretch: CodeLines;
  run: FoundRule[];
  /** The names in its elements, in lower case. */
  uses: string[];
  /** Its elements without comments, and with strings and prose values emptied. */
  bare: string;
}

const NAMES_NOTATION = /BNF\b|Backus/;
const ANNOUNCES_RULES = /BNF\b|\b(?:syntax|grammar)\b/i;
/** These also write `name = "a" / "b"`, or the same with "|". */
const NAMES_SIMILAR_NOTATION = /\bCDDL\b|RELAX.?NG/i;
const LEAD_IN_LINES = 4;
/** CDDL borrows ABNF's "=", "/" and "*". These are its types and controls. */
const CDDL = /(?<![\w-])(?:[bt]str|u?int|nint|bool|float\d*)(?![\w-])|=>/;

/** `sectionLines`: for a document that was read from text, where nothing marks code. */
export function findGrammar(parsed: ParsedRfc, sectionLines?: Line[][]): Grammar {
  const stretches =
    sectionLines?.map((lines, sectionIndex) => ({ lines, sectionIndex })) ??
    parsed.sections.flatMap(figuresOf);
  const titles = [...parsed.references, ...parsed.sections].map(({ title }) => title);
  // Beside a similar notation, only what is marked as ABNF or can be nothing else is sure enough.
  const isStrict = titles.some((title) => NAMES_SIMILAR_NOTATION.test(title));
  const found = stretches
    .flatMap(candidatesIn)
    .filter(({ stretch, expression }) => !isStrict || stretch.isTyped || expression);
  const seeds = found.filter((rule) => rule.stretch.isTyped || isUnmistakable(rule));
  const isDeclared = found.length > 0 && namesNotation(parsed);
  if (isDeclared || seeds.length > 0)
    for (const rule of found)
      if ((!isStrict && isLikely(rule)) || (isDeclared && isAnnounced(rule))) seeds.push(rule);
  const accepted = grow(seeds, found);
  const kept = found.filter((rule) => accepted.has(rule));
  // A collected grammar repeats the rules of the body. Those with other elements are kept.
  const wordings = [...groupBy(kept, wordingOf).values()];
  const rules = wordings.flatMap((same) => same.slice(0, 1));
  const definitions = rules.map((rule, at) => definitionOf(rule, wordings[at] ?? [], parsed.sections));
  const withRules = new Set(definitions.map(({ sectionIndex }) => sectionIndex));
  return { definitions, ...findImports(parsed, rules, withRules) };
}

function figuresOf({ blocks }: Section, sectionIndex: number): CodeLines[] {
  return allBlocks(blocks).flatMap((block, at, all) => {
    if (block.type !== 'sourcecode' && block.type !== 'artwork') return [];
    const isTyped = /^abnf/i.test(block.language ?? '');
    if ((block.language && !isTyped) || !block.text.includes('=')) return [];
    return { lines: linesOf(block.text), sectionIndex, isTyped, leadIn: paragraphText(all[at - 1]) };
  });
}

function namesNotation({ sections, references }: ParsedRfc): boolean {
  return (
    references.some(({ title }) => NAMES_NOTATION.test(title)) ||
    sections.some((section) => unitsOf(section).some(({ text }) => NAMES_NOTATION.test(text)))
  );
}

function candidatesIn(stretch: CodeLines): FoundRule[] {
  return candidateRuns(stretch.lines).flatMap((candidates) => {
    const run: FoundRule[] = [];
    for (const candidate of candidates) {
      const uses = namesIn(candidate.expression).map((name) => name.toLowerCase());
      run.push(Object.assign(candidate, { stretch, run, uses, bare: withoutWords(candidate.elements) }));
    }
    if (stretch.isTyped) return run;
    const isCddl = share(run, ({ bare }) => CDDL.test(bare)) >= 1 / 3 && !run.some(isUnmistakable);
    return isCddl ? [] : run;
  });
}

function withoutWords(elements: string): string {
  return elements.replace(/"[^"\n]*"|<[^<>]*>|;.*/g, (words) =>
    words.startsWith(';') ? '' : words.charAt(0) + words.slice(-1),
  );
}

/** Not `a=b` as in an example, `a = b;` as in code, or `a = the length of b` as in a legend. */
function isSetLikeRule({ text, name, elements, bare, operator, expression }: FoundRule): boolean {
  const isSpaced =
    /\s/.test(text.charAt(name.length)) ||
    (expression !== undefined && name.length > 1 && /^\s/.test(elements));
  // `T = 0 marks a lasting address`, `flags = 0, count = 1`, `entry = element {`
  if (/^\s*\d+ [a-z]|(?:\w ?=|\{)(?!\/)/.test(bare) && !/^\s*\{/.test(elements)) return false;
  return isSpaced && operator !== '::=' && !/^[^;]*\S;$/.test(elements) && !readsAsEnglish(elements);
}

/** `%x20`, `1*DIGIT`, `*("," item)`: no other notation writes these. */
function isUnmistakable({ expression, elements, operator }: FoundRule): boolean {
  if (!expression || operator === '::=') return false;
  return nodesOf(expression).some(
    (node) =>
      (node.kind === 'range' && /%[xd]/.test(elements)) ||
      ('part' in node && node.part.kind === 'name' && CORE_RULES.has(node.part.name) && node.max > 1) ||
      ('part' in node && node.max > 1 && /(?:\* ?|#)[([] ?"/.test(elements)),
  );
}

const hasBars = derived((run: FoundRule[]) => run.some(({ bare }) => bare.includes('|')));

/** Strings among other elements, a repeat, a core rule, or a prose value that cites an RFC. */
function isLikely(rule: FoundRule): boolean {
  const { expression, elements, bare, isIncremental, operator } = rule;
  if (!expression) return false;
  const joinsStrings =
    expression.kind !== 'string' && nodesOf(expression).some((node) => node.kind === 'string' && node.text);
  // Early IMAP writes "::=". Plain BNF has "|" and brackets with it, and ASN.1 has capitals.
  if (operator === '::=') {
    return joinsStrings && /^[a-z]/.test(rule.name) && !bare.includes('<') && !hasBars(rule.run);
  }
  if (!isSetLikeRule(rule))
    return (
      joinsStrings && /^(?!\s*\d+ ).*?(?:"" +[a-z/|]|[/|] +"")/is.test(bare) && !readsAsEnglish(elements)
    );
  return (
    joinsStrings ||
    isIncremental ||
    /(?:^|[\s([/|])(?:[01]?[*#]\d*[a-z]{2}|[01]?[*#]\d*[(<]|\d+\*\d+[a-z(])/i.test(bare) ||
    namesIn(expression).some((name) => CORE_RULES.has(name)) ||
    (expression.kind === 'prose' && /RFC|\[\w|^any /.test(expression.text))
  );
}

/** `Lamp-Id = token`, under "The syntax of the field is:" */
function isAnnounced(rule: FoundRule): boolean {
  const { stretch, start, end, expression } = rule;
  const { lines, leadIn = '' } = stretch;
  if (!expression || rule.operator === ':=' || !isSetLikeRule(rule) || rule.run[0] !== rule) return false;
  const standsApart =
    (start === 0 || lines[start]?.gap !== 0) &&
    (rule.run.length > 1 || lines[end]?.gap !== 0 || lines[end].text.startsWith(';'));
  const before = lines.slice(Math.max(0, start - LEAD_IN_LINES), start).map(({ text }) => text);
  return standsApart && ANNOUNCES_RULES.test([leadIn, ...before].join(' '));
}

const usedIn = derived((run: FoundRule[]) => new Set(run.flatMap(({ uses }) => uses)));

/** Adds the rules that the accepted ones use, stand beside or are used by. */
function grow(seeds: FoundRule[], found: FoundRule[]): Set<FoundRule> {
  const byName = groupBy(found, ({ name }) => name.toLowerCase());
  const usages = found.flatMap((rule) => rule.uses.map((name) => ({ name, rule })));
  const users = groupBy(usages, ({ name }) => name);
  const sure = new Set(seeds);
  const accepted = new Set(seeds);
  const runs = new Set<FoundRule[]>();
  for (const { run, uses, name, operator } of accepted) {
    const isAlike = (other: FoundRule): boolean =>
      other.operator.startsWith(':') === operator.startsWith(':') &&
      (other.operator === '::=' ? !other.bare.includes('{') : isSetLikeRule(other));
    const related = (users.get(name.toLowerCase()) ?? []).map(({ rule }) => rule).filter(isAlike);
    users.delete(name.toLowerCase());
    if (!runs.has(run) && share(run, ({ expression }) => expression !== undefined) >= 0.5)
      related.push(
        ...run.filter(
          (other) => isAlike(other) || (other.expression && usedIn(run).has(other.name.toLowerCase())),
        ),
      );
    runs.add(run);
    for (const used of uses) {
      const named = (byName.get(used) ?? []).filter(isAlike);
      // Beside a rule that is sure, `realm = "example"` is an example of it.
      if (!named.some((other) => sure.has(other) && !other.isIncremental)) related.push(...named);
      byName.delete(used);
    }
    for (const other of related) accepted.add(other);
  }
  return accepted;
}

function wordingOf({ name, isIncremental, elements }: FoundRule): string {
  return [name.toLowerCase(), isIncremental, ...(tokensOf(elements) ?? [elements])].join(' ');
}

function definitionOf({ name, text }: FoundRule, alike: FoundRule[], sections: Section[]): RuleDefinition {
  const [sectionIndex = 0, ...repeatedIn] = new Set(alike.map(({ stretch }) => stretch.sectionIndex));
  const definition: RuleDefinition = { name, text, sectionIndex };
  if (repeatedIn.length > 0) definition.repeatedIn = repeatedIn;
  if (saysItReplaces(sectionAt(sections, sectionIndex), text)) definition.isReplacement = true;
  return definition;
}

/** Not "extends" or "new": what is added to a grammar may stand beside a rule of the same name. */
const CHANGES = /(?<!not |no )\b(?:replac|updat|redefin|modif|amend|supersed|chang)[a-z]{1,8}\b/i;
const OF_GRAMMAR = /BNF\b|\b(?:grammar|syntax|productions?|non-?terminals?|rules?)\b/i;
/** "Replacement of RFC 5322, Section 3.6.2" */
const CHANGE_TITLE = /^(?:Replacement of|(?:Update|Modification|Change)s? to) /;

/**
 * Whether a document says that a rule takes the place of an earlier one. The same name alone may be chance.
 * "Productions replace those in Section 4.3 of [ACAP].", "; Updates the definition in RFC 4466"
 */
function saysItReplaces(section: Section, text: string): boolean {
  const comments = text.match(/(?<=\s);.*/g) ?? [];
  return (
    CHANGE_TITLE.test(section.title) || comments.some((each) => CHANGES.test(each)) || speaksOfChange(section)
  );
}

const speaksOfChange = derived((section: Section) =>
  unitsOf(section).some(
    ({ kind, text }) => kind === 'sentence' && CHANGES.test(text) && OF_GRAMMAR.test(text),
  ),
);
