/** Reads what a document says of the names that its grammar uses and does not define, and of its notation. */
import type { Grammar } from '../../document/grammar';
import type { ParsedRfc } from '../../document/model';
import { paragraphsOf, textOf, type Unit } from '../../document/units';
import { citedRfcs, indexTags, mayCite, type Tags } from '../../references/citations';
import type { RuleCandidate } from './candidates';
import { nodesOf, tokensOf } from './syntax';

/** Words, and the RFCs that they cite. */
interface Remark {
  text: string;
  rfcs: number[];
}

const WORDS = /[A-Z][\w-]*/gi;
const OF_GRAMMAR = /BNF\b|\b(?:grammar|syntax|productions?|non-?terminals?|rules?|tokens?|imported)\b/i;
const OF_ORIGIN = /\b(?:defined|definitions?|specified|described|from|see|per|imported|borrowed)\b/i;
/** 'This specification adopts the definitions of "host" and "port" from that specification.' */
const OF_LAST_CITED = /\b(?:from|in) that (?:specification|document|RFC)\b/;
/** A list's lead-in lends its citation to this many items. */
const MAX_LISTED = 30;

/** `withRules`: the indexes of the sections that define the rules. */
export function findImports(
  parsed: ParsedRfc,
  rules: RuleCandidate[],
  withRules: Set<number>,
): Omit<Grammar, 'definitions'> {
  if (rules.length === 0) return { citedWith: [], citedForSyntax: [] };
  const tags = indexTags(parsed.references);
  const defined = new Set(rules.filter((rule) => !isPointer(rule)).map(({ name }) => name));
  const undefinedNames = rules.flatMap(namesNeeded).filter((name) => !defined.has(name));
  const lacking = new Set(undefinedNames.map((name) => name.toLowerCase()));
  const citedWith = new Map<string, number[]>();
  const citedForSyntax = new Set<number>();
  const note = ({ text, rfcs }: Remark, isMeant: (word: string, at: number) => boolean): void => {
    for (const { 0: word, index } of text.matchAll(WORDS)) {
      const name = word.toLowerCase();
      if (lacking.has(name) && isMeant(word, index))
        citedWith.set(name, [...new Set([...(citedWith.get(name) ?? []), ...rfcs])]);
    }
  };

  // What a rule's own comments cite is taken for its names, and nothing else is.
  for (const rule of rules) {
    // "; see RFC" may stand over "; 3986".
    const rfcs = citedRfcs(rule.text.replace(/\n[\s;]*/g, ' '), tags);
    if (rfcs.length > 0) note({ text: namesNeeded(rule).join(' '), rfcs }, () => true);
    if (rule.expression?.kind === 'prose') for (const rfc of rfcs) citedForSyntax.add(rfc);
  }
  for (const name of citedWith.keys()) lacking.delete(name);

  parsed.sections.forEach((section, index) => {
    for (const remark of remarksIn(paragraphsOf(section), tags)) {
      if (remark.rfcs.length === 0) continue;
      const isOfGrammar = OF_GRAMMAR.test(remark.text) || remark.text.startsWith(';');
      const isNear = withRules.has(index) || remark.text.includes('BNF');
      if (isOfGrammar && isNear) for (const rfc of remark.rfcs) citedForSyntax.add(rfc);
      // A plain word such as "value" or "host" is a rule's name only in talk of rules.
      const isMeant = (word: string, at: number): boolean =>
        isOfGrammar ||
        /["<']/.test(remark.text.charAt(at - 1)) ||
        (OF_ORIGIN.test(remark.text) && (isNear || /.[-_A-Z\d]/.test(word)));
      note(remark, isMeant);
    }
  });
  const impliedSpace = impliedSpaceOf(parsed, rules, tags);
  return { citedWith: [...citedWith], citedForSyntax: [...citedForSyntax], impliedSpace };
}

/** It only extends another RFC's rule, or points to it. */
function isPointer({ expression, isIncremental }: RuleCandidate): boolean {
  return isIncremental || expression?.kind === 'prose';
}

/** The names that it needs from somewhere: those in it, and a pointer's own. */
function namesNeeded(rule: RuleCandidate): string[] {
  const inside = nodesOf(rule.expression).flatMap((node) =>
    node.kind === 'prose' ? (/^[\w-]+$/.exec(node.text) ?? []) : node.kind === 'name' ? node.name : [],
  );
  return rule.expression && isPointer(rule) ? [rule.name, ...inside] : inside;
}

/** Sentences and comments that cite an RFC, or that stand in a list under "imported from [RFC5321]:". */
function* remarksIn(paragraphs: Unit[][], tags: Tags): Generator<Remark> {
  let leadIn: Remark | undefined;
  let listed = 0;
  for (const units of paragraphs) {
    if (!leadIn && !units.some(({ text }) => mayCite(text))) continue;
    const passage = textOf(units);
    if (citedRfcs(passage, tags).length === 0) {
      // Of a figure, only the first lines may be such a list.
      if (units[0]?.kind === 'line' && units[0].position !== 0) leadIn = undefined;
      if (leadIn && listed++ < MAX_LISTED)
        yield { text: `${leadIn.text} ${passage.split(/[(:.]/, 1)[0]}`, rfcs: leadIn.rfcs };
      continue;
    }
    const texts = units.map(({ text }) => text);
    const pieces = units[0]?.kind === 'line' ? commentsIn(texts) : texts;
    const remarks = pieces.map((text) => ({ text, rfcs: citedRfcs(text, tags) }));
    remarks.forEach(({ text, rfcs }, at) => {
      const earlier = OF_LAST_CITED.test(text) ? remarks.slice(0, at) : [];
      rfcs.push(...(earlier.findLast((each) => each.rfcs.length > 0)?.rfcs.slice(0, 1) ?? []));
    });
    yield* remarks;
    leadIn = passage.endsWith(':') && remarks.at(-1)?.rfcs.length ? remarks.at(-1) : undefined;
    listed = 0;
  }
}

/** Each runs up to a line that cites something, so a list of "; name: from RFC 3986" falls into its lines. */
function commentsIn(lines: string[]): string[] {
  const comments: string[] = [];
  let isOpen = false;
  for (const line of lines) {
    const comment = /(?:^|\s)(;.*)/.exec(line)?.[1];
    if (comment) comments.push(isOpen ? `${comments.pop()} ${comment.slice(1).trim()}` : comment);
    isOpen = comment !== undefined && !/\]|RFC ?\d/.test(comment);
  }
  return comments;
}

const IMPLIES_SPACE = /\bimplied \*?(?:LWS|linear white ?space)/i;
/** The titles of the RFCs whose notations are word-based: HTTP up to RFC 2616, and mail up to RFC 822. */
const HTTP_NOTATION = /Transfer Protocol ?-+ ?HTTP\/1\.[01]$/i;
const MAIL_NOTATION = /ARPA (?:Internet|Network) Text Messages/i;

function impliedSpaceOf(parsed: ParsedRfc, rules: RuleCandidate[], tags: Tags): Grammar['impliedSpace'] {
  const { references, sections } = parsed;
  const tokens = rules.flatMap(({ elements }) => tokensOf(elements) ?? []);
  if (rules.some(({ name }) => name === 'linear-white-space')) return 'stated';
  // A grammar that writes its optional white space out implies none.
  if (tokens.some((token) => /^(?:[OBS]WS|C?FWS)$/.test(token))) return undefined;
  // A language with a lexer of its own gives its grammar over tokens.
  if (sections.some(({ title }) => /^lexical tokens$/i.test(title))) return 'perhaps';
  const texts = sections.flatMap(paragraphsOf).map(textOf);
  const onNotation = texts.filter((text) => /BNF\b|Backus|\bnotation\b/.test(text));
  const titles = onNotation
    .flatMap((text) => citedRfcs(text, tags))
    .flatMap((rfc) => references.find(({ rfcNumber }) => rfcNumber === rfc)?.title ?? []);
  const isOlder = tokens.some((token) => /^(?:\||<">|\d*#\d*)$/.test(token));
  const citesHttp = titles.some((title) => HTTP_NOTATION.test(title));
  const citesAbnf = titles.some((title) => title.includes('ABNF'));
  if ((isOlder || citesHttp) && texts.some((text) => IMPLIES_SPACE.test(text))) return 'stated';
  if (citesHttp && (isOlder || !citesAbnf)) return citesAbnf ? 'perhaps' : 'stated';
  const citesMail =
    titles.some((title) => MAIL_NOTATION.test(title)) ||
    onNotation.some((text) => /RFC[ -]?822\b/.test(text));
  // The grammars of URLs borrow the notation, but are made of characters.
  const isOfWords = tokens.some((token) => /^(?:token|atom|word|phrase|quoted-string|\d*#\d*)$/.test(token));
  return citesMail && !citesAbnf && isOfWords && !tokens.some((token) => token.startsWith('%'))
    ? 'perhaps'
    : undefined;
}
