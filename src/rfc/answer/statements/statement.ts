/** Reads a statement: who acts, in what situation, what is done, and how binding it is said to be. */
import { wordAt } from '../../language/clauses/tokens';
import { isPartyNoun } from '../../language/clauses/parties';
import { isPlural, PREPOSITIONS, PRONOUNS, singular } from '../../language/clauses/words';
import type { Level } from '../../document/document';
import { findKeywords } from '../../extract/requirements/keywords';
import { wordSet } from '../../language/terms';
import { type Deed, readDeeds } from './reading/deeds';
import { isAuxiliary, verbPlace } from './reading/verbs';
import { isName, type Token, tokenize, wordsOf } from './reading/tokens';

export interface Statement {
  text: string;
  tokens: Token[];
  /** The party that acts, where the statement names one. */
  actor?: string;
  /** The clauses that say when: "if the SYN has no MSS option", "before the handshake is complete". */
  situations: Token[][];
  /** The rest. */
  claim: Token[];
  deeds: Deed[];
  /** The words that are the protocol's own names for things. */
  names: Token[];
  level?: Level;
  /** It calls something a matter of choice: "is optional", "need not", "may". */
  optional: boolean;
}

const OPENS_SITUATION = wordSet(
  'when whenever if after before once while until unless although because since upon',
);
/** These open a situation only at the start: "On a 307 our client…", "With cookies turned off we…". */
const OPENS_SENTENCE = wordSet('on with without during for as in inside to among over at under by');
/** "A second SETTINGS frame makes us close", "RCPT before MAIL gets a 550" */
const CAUSES = /^(?:make|makes|cause|causes|lead|leads) (?:us|our|the|it)\b/;
const EARNS = /^(?:get|gets|trigger|triggers|causes|earns|yields|draws) (?:an?$|the$|[A-Z\d])/;
const RESUMES_CLAIM = wordSet('; but without');
const CHOICE =
  /\b(?:optional|not (?:have|need) to|need not|no need to|not (?:required|mandatory|necessary|obliged)|up to the [a-z]|(?:only|merely|just) (?:recommended|a recommendation|advisory|a suggestion)|discretion|nice.to.have)/;
const PERMISSION = /\b(?:may|should|recommended|can (?:choose|decide|opt))\b/;

/** Where the main clause starts, after an opening situation: at its comma, or else at its subject. */
function mainClauseStart(tokens: Token[]): number {
  const first = tokens[0]?.word ?? '';
  if (!OPENS_SITUATION.has(first) && !OPENS_SENTENCE.has(first)) return 0;
  const comma = tokens.findIndex(({ word }) => word === ',');
  if (comma > 0) return comma + 1;
  const subjectAt = (subject: string): number =>
    tokens.findIndex(
      ({ word }, at) =>
        at > 1 &&
        word === subject &&
        wordAt(tokens, at + 2) !== subject &&
        !PREPOSITIONS.has(wordAt(tokens, at - 1)) &&
        !OPENS_SITUATION.has(wordAt(tokens, at - 1)),
    );
  const we = subjectAt('we');
  return Math.max(0, we > 0 ? we : subjectAt('our'));
}

function opensSituation(tokens: Token[], at: number): boolean {
  const { word = '', text } = tokens[at] ?? {};
  // In "more than once" it counts.
  const counts =
    word === 'once' && (at === tokens.length - 1 || /^(?:than|only)$/.test(wordAt(tokens, at - 1)));
  return OPENS_SITUATION.has(word) && text === word && !counts;
}

/** "A second SETTINGS frame makes us close" is "on a second SETTINGS frame, we close". */
function splitAtCause(tokens: Token[]): [Token[], Token[]] | undefined {
  for (let at = 1; at < tokens.length; at++) {
    const before = wordAt(tokens, at - 1);
    if (before === 'we' || before === 'it' || isPartyNoun(before)) continue;
    const ahead = tokens
      .slice(at, at + 2)
      .map(({ text }) => text)
      .join(' ');
    const negation = before === 'not' || before === 'never' ? 'not' : '';
    const cause = tokens.slice(0, negation ? at - 1 : at);
    if (CAUSES.test(ahead))
      return [cause, [...tokenize(`we ${negation}`), ...tokens.slice(at + (ahead.endsWith('us') ? 2 : 3))]];
    if (EARNS.test(ahead)) return [cause, [...tokenize(`we ${negation} respond`), ...tokens.slice(at + 1)]];
  }
  return undefined;
}

/** In "A request without a Host header is refused", what is lacking tells which request is meant. */
function splitAtLack(tokens: Token[]): [Token[], Token[]] | undefined {
  const lack = tokens.findIndex(({ word }) => word === 'without');
  if (lack < 1 || verbPlace(tokens.slice(0, lack), false) >= 0) return undefined;
  const verb = tokens.findIndex(({ word }, at) => at > lack && isAuxiliary(word));
  return verb < 0 ? undefined : [tokens.slice(lack, verb), [...tokens.slice(0, lack), ...tokens.slice(verb)]];
}

function divide(tokens: Token[]): Pick<Statement, 'situations' | 'claim'> {
  const start = mainClauseStart(tokens);
  const main = tokens.slice(start);
  const [cause, effect] = splitAtCause(main) ?? splitAtLack(main) ?? [[], main];
  const situations = [tokens.slice(0, start), cause];
  const claim: Token[] = [];
  const lastAuxiliary = effect.findLastIndex(({ word }) => isAuxiliary(word));
  let open = claim;
  effect.forEach((token, at) => {
    if (at > 1 && opensSituation(effect, at)) situations.push((open = []));
    // "Data that arrives before the Finished is buffered": the last verb is the claim's own.
    const isPredicate = at === lastAuxiliary && open !== claim && verbPlace(claim, false) < 0;
    if (RESUMES_CLAIM.has(token.word) || isPredicate) open = claim;
    open.push(token);
  });
  return { situations: situations.filter((situation) => situation.length > 0), claim };
}

/** The longest name of a party that starts at a word, or after one that describes it: "SMTP server". */
function partyAt(tokens: Token[], at: number, parties: string[]): string | undefined {
  const starts = PRONOUNS.has(wordAt(tokens, at)) || isPlural(wordAt(tokens, at)) ? [at] : [at, at + 1];
  const named = (party: string, start: number): boolean =>
    party
      .split(' ')
      .every((part, offset) =>
        [wordAt(tokens, start + offset), singular(wordAt(tokens, start + offset))].includes(part),
      );
  return parties
    .filter((party) => starts.some((start) => named(party, start)))
    .sort((a, b) => b.length - a.length)[0];
}

/** A party that opens the claim ("The origin server…"), or else "our proxy" wherever it stands. */
function actorOf(tokens: Token[], claim: Token[], parties: string[]): string | undefined {
  const ours = tokens.flatMap(({ word }, at) =>
    word === 'our' ? (partyAt(tokens, at + 1, parties) ?? []) : [],
  );
  const opener = /^(?:the|an?|our)$/.test(wordAt(claim, 0)) ? 1 : 0;
  const role = wordAt(tokens, 0) === 'as' ? partyAt(tokens, 2, parties) : undefined;
  return partyAt(claim, opener, parties) ?? ours[0] ?? role;
}

/** `parties` are the roles that the RFC knows. */
export function readStatement(text: string, parties: string[]): Statement {
  const tokens = tokenize(text);
  const { situations, claim } = divide(tokens);
  const said = wordsOf(claim);
  const choice = CHOICE.test(`${said} ${wordsOf(tokens.slice(-5))}`);
  return {
    text,
    tokens,
    actor: actorOf(tokens, claim, parties),
    situations,
    claim,
    deeds: readDeeds(claim, false),
    names: tokens.filter(isName),
    level: findKeywords(text)[0]?.level,
    optional: choice || PERMISSION.test(said),
  };
}
