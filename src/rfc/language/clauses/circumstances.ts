/** Conditions and exceptions: the words that open them, and those that stand before a subject. */
import { wordSet } from '../terms';
import { chunksOf, printed, type Token, wordAt } from './tokens';
import { CONJUNCTIONS, isAdverb } from './words';

export interface Circumstances {
  conditions: string[];
  exceptions: string[];
}

export interface Opener {
  kind: keyof Circumstances;
  /** How many words are left out of the field: "if" is, "before" is not. */
  skip: number;
}

const EXCEPTION = /^(?:unless|except(?: (?:if|when|where|that|for))?|with the exception (?:of|that))(?= |$)/;
const CONDITION =
  /^(?:if and only if|if|when|whenever|provided that|(?:as|so) long as|in (?:the )?(?:event|cases?) (?:that|where|when|in which))(?= )/;
/** Only before the subject are these conditions: "Upon receipt of a Ping, …". */
const SETTING =
  /^(?:upon|once|after|before|while|until|during|where|prior to|as soon as|on (?:receipt|reception|receiving)|in (?:the )?(?:event|case|absence|presence) of|in (?:this|that|such|these|those|which|case)(?: an?)?(?: cases?| event| situations?)?$|in (?:case|circumstances|situations|an? )|otherwise$|for (?!example|instance|(?:this|that|these) (?:reason|purpose)))/;
const OPENER_WORDS = 6;
const FIRST_WORDS = wordSet('unless except if when whenever provided as so in with');

function wordsAt(tokens: Token[], at: number): string {
  return printed(tokens.slice(at, at + OPENER_WORDS)).toLowerCase();
}

/** The "if", "when", "unless" or "except" that starts here. */
export function openerAt(tokens: Token[], at: number): Opener | undefined {
  if (!FIRST_WORDS.has(wordAt(tokens, at))) return undefined;
  const words = wordsAt(tokens, at).replaceAll(',', '');
  const exception = EXCEPTION.exec(words)?.[0];
  const opening = exception ?? CONDITION.exec(words)?.[0];
  if (!opening) return undefined;
  // "if so" and "if not" say nothing without their "if".
  const isBare = /^if (?:so|not)$/.test(words);
  return { kind: exception ? 'exceptions' : 'conditions', skip: isBare ? 0 : opening.split(' ').length };
}

/** "This means that [if the server is busy]" */
export function splitAtCondition(chunk: Token[]): Token[][] {
  const at = chunk.findIndex(
    ({ word }, index) => (word === 'if' || word === 'when') && wordAt(chunk, index - 1) === 'that',
  );
  return at < 0 ? [chunk] : [chunk.slice(0, at - 1), chunk.slice(at)];
}

/** Reads what stands before a subject: "However, if it is set, and unless told otherwise, then". */
export function frontedCircumstances(tokens: Token[]): Circumstances {
  const found: { kind: Opener['kind']; tokens: Token[] }[] = [];
  let isOpen = false;
  for (const chunk of chunksOf(tokens).flatMap(splitAtCondition)) {
    const at = chunk.findIndex(
      ({ word }) => word === 'otherwise' || !(CONJUNCTIONS.has(word) || isAdverb(word)),
    );
    if (at < 0 || printed(chunk.slice(at)) === '') continue;
    const opener =
      openerAt(chunk, at) ??
      (SETTING.test(wordsAt(chunk, at)) ? { kind: 'conditions' as const, skip: 0 } : undefined);
    // "even if" grants a point; "to save space" gives a purpose.
    if (
      wordAt(chunk, at - 1) === 'even' ||
      /^(?:to|in order to|because|since|for example) /.test(`${wordsAt(chunk, at)} `)
    ) {
      isOpen = false;
    } else if (opener) {
      found.push({ kind: opener.kind, tokens: chunk.slice(at + opener.skip) });
      isOpen = true;
    } else if (isOpen) {
      found.at(-1)?.tokens.push(...chunk);
    }
  }
  const texts = (kind: Opener['kind']): string[] =>
    found.filter((one) => one.kind === kind).map((one) => printed(withoutThen(one.tokens)));
  return { conditions: texts('conditions'), exceptions: texts('exceptions') };
}

function withoutThen(tokens: Token[]): Token[] {
  return wordAt(tokens, tokens.length - 1) === 'then' ? tokens.slice(0, -1) : tokens;
}

export function joinCircumstances(...all: (Circumstances | undefined)[]): Circumstances {
  return {
    conditions: all.flatMap((one) => one?.conditions ?? []),
    exceptions: all.flatMap((one) => one?.exceptions ?? []),
  };
}
