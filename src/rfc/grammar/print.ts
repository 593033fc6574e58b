/** Writes resolved rules as one text in the ABNF of RFC 5234 and 7405, with every name defined once. */
import { type GrammarRule, type GrammarTerm, termsIn } from './term';

const LINE_WIDTH = 72;
/** How tightly a term holds together, which decides where it needs parentheses. */
const BINDING = { alternation: 0, concatenation: 1, repetition: 2, element: 3 };
/** Lists and implied white space repeat their elements, so nested ones multiply. No rule of the series nears this. */
const MAX_PRINTED_TERMS = 5000;

type Namer = (term: GrammarTerm & { kind: 'call' | 'doubt' }) => string;

/** `port = <port, see [URI]>` adds nothing to the rule that it points to. */
function target(rule: GrammarRule): GrammarRule {
  // A Set visits what is added while it is walked, and nothing twice.
  const chain = new Set([rule]);
  let last = rule;
  for (const { name, body } of chain)
    if (body.kind === 'call' && body.rule.name.toLowerCase() === name.toLowerCase())
      chain.add((last = body.rule));
  return last;
}

/** One entry a rule, each ending in a line break. A name that two RFCs use gets the later one's RFC as a suffix. */
export function printRules(rules: GrammarRule[]): string[] {
  const names = new Map<GrammarRule, string>();
  const taken = new Set<string>();
  for (const rule of new Set(rules.map(target))) {
    const plain = rule.name.replaceAll('_', '-');
    let name = plain;
    for (let count = 1; taken.has(name.toLowerCase()); count++)
      name = `${plain}-${rule.scope.id.slug}${count > 1 ? `-${count}` : ''}`;
    taken.add(name.toLowerCase());
    names.set(rule, name);
  }
  const nameOf: Namer = (term) =>
    term.kind === 'call'
      ? (names.get(target(term.rule)) ?? term.rule.name)
      : asProse(term.prose ?? `${term.name}: ${term.reason}`);
  return [...names].map(([rule, name]) => wrap(`${name} =`, wordsOf(rule.body, nameOf)));
}

function asProse(words: string): string {
  return `<${words.replaceAll('<">', 'DQUOTE').replace(/[^ -;=?-~]/g, '?')}>`;
}

/** A term that no rule stands in, such as what was expected at a failure. */
export function printTerm(term: GrammarTerm): string {
  return wordsOf(term, (named) => (named.kind === 'call' ? named.rule.name : named.name)).join(' ');
}

function wrap(head: string, words: string[]): string {
  const lines = [head];
  for (const word of words) {
    const line = lines.at(-1) ?? '';
    if (line.length + word.length < LINE_WIDTH || line === head) lines.splice(-1, 1, `${line} ${word}`);
    else lines.push(`    ${word}`);
  }
  return `${lines.join('\n')}\n`;
}

/** White space that may or may not be implied is left out. */
export function isLeftOut(term: GrammarTerm): boolean {
  return term.kind === 'repetition' && term.part.kind === 'doubt' && term.part.atMost !== undefined;
}

function wordsOf(whole: GrammarTerm, nameOf: Namer): string[] {
  let left = MAX_PRINTED_TERMS + termsIn(whole).size;
  const print = (term: GrammarTerm, around: number): string[] => {
    const grouped = (words: string[], binding: number): string[] =>
      around > binding ? ['(', ...words, ')'] : words;
    if (--left < 0) return ['<too long to write out>'];
    switch (term.kind) {
      case 'alternation': {
        const words = term.parts.flatMap((part) => ['/', ...print(part, BINDING.alternation)]).slice(1);
        return words.length > 0 ? grouped(words, BINDING.alternation) : ['<nothing>'];
      }
      case 'concatenation': {
        const parts = term.parts.filter((part) => !isLeftOut(part));
        if (parts.length < 2) return parts[0] ? print(parts[0], around) : ['""'];
        const words = parts.flatMap((part) => print(part, BINDING.concatenation));
        return grouped(words, BINDING.concatenation);
      }
      case 'repetition': {
        const { min, max, part } = term;
        if (min === 0 && max === 1) return ['[', ...print(part, BINDING.alternation), ']'];
        const [first, ...rest] = print(part, BINDING.element);
        const repeat = min === max ? min : `${min || ''}*${max === Infinity ? '' : max}`;
        return grouped([`${repeat}${first}`, ...rest], BINDING.repetition);
      }
      case 'string':
        if (/[^ -~]/.test(term.text))
          return [`%x${[...new TextEncoder().encode(term.text)].map(hex).join('.')}`];
        return [`${term.caseSensitive ? '%s' : ''}"${term.text}"`];
      case 'octets':
      case 'codePoints':
        return [`%x${hex(term.low)}${term.high > term.low ? `-${hex(term.high)}` : ''}`];
      case 'call':
      case 'doubt':
        return [nameOf(term)];
    }
  };
  return print(whole, BINDING.alternation);
}

function hex(value: number): string {
  return value.toString(16).toUpperCase().padStart(2, '0');
}
