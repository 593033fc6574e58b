/** Learns the parties of one RFC from the subjects of its requirements. */
import { ANYONE, INTERMEDIARIES, isPartyNoun, RULE_MAKERS } from '../../language/clauses/parties';
import { isPastParticiple, isPresentParticiple } from '../../language/clauses/verbs';
import { isContent, singular } from '../../language/clauses/words';
import { countInto } from '../../support/collections';
import type { Definition, Requirement } from '../../document/document';
import { memoize } from '../../support/memoize';
import { wordSet } from '../../language/terms';
import { actionVerb } from './messages';
import { type Name, namesIn } from './names';
import { SPECIFICATION, DOCUMENT_NOUNS } from './specification';

/** The parties that a lower-case noun phrase names; none where it names a thing. */
export type PartyReader = (phrase: string, text: string) => string[];

/** Only a party does these things. */
const PARTY_VERBS = wordSet(`
  send receive ignore reject discard drop respond reply return verify validate check accept implement generate
  treat close abort terminate retry wait process forward transmit retransmit assume attempt choose log store
  advertise issue refuse perform request`);
/** Things, whatever is said of them: "the request MUST return". */
const THINGS = wordSet(`
  message packet request response reply field value option parameter attribute header frame command operation
  method function procedure protocol mechanism algorithm solution extension call query error flag bit type
  connection session stream state step rule policy test action transaction code one other number interface`);
/** Names of two words that mean something else than their last word. */
const COMPOUNDS = ['user agent', 'origin server', 'relay agent', 'proxy server', 'resource owner'];
/** These narrow a party for one sentence, and make no role of their own. */
const QUALIFIERS = wordSet(`
  conforming conformant compliant new old other same robust given single particular individual first second next
  final last local remote current future legacy existing such one two multiple`);
const MIN_ACTIONS = 2;
const MIN_COMPOUND_USES = 4;

/** Nouns that this RFC alone uses for a party: a PCE, a Printer, a KDC. */
function learnNouns(requirements: Requirement[]): Set<string> {
  const actions = new Map<string, number>();
  const states = new Map<string, number>();
  const namesOf = memoize(namesIn);
  const protocols = new Set<string>();
  for (const { subject, action, fullContext } of requirements) {
    const { verb, isPassive } = actionVerb(action);
    const acts = !isPassive && PARTY_VERBS.has(verb);
    if (!subject || !(acts || isPassive || verb === 'contain')) continue;
    for (const { modifier = '', head } of namesOf(subject, fullContext, isPartyNoun)) {
      countInto(acts ? actions : states, head);
      // The "SMTP" of "SMTP servers" is no party.
      if (head === 'client' || head === 'server') protocols.add(modifier);
    }
  }
  const isParty = (noun: string): boolean =>
    (actions.get(noun) ?? 0) >= Math.max(MIN_ACTIONS, (states.get(noun) ?? 0) + 1) &&
    /^[a-z\d][a-z\d-]{1,24}$/.test(noun) &&
    ![THINGS, DOCUMENT_NOUNS, protocols].some((nouns) => nouns.has(noun));
  return new Set([...actions.keys()].filter(isParty));
}

/** "authorization server" is a role; "SMTP server" and "receiving server" are just servers. */
function mayBeRole({ modifier, head }: Name, text: string): boolean {
  if (!modifier || !/^[a-z]{3,20}$/.test(modifier) || QUALIFIERS.has(modifier) || !isContent(modifier))
    return false;
  if (isPresentParticiple(modifier) || isPastParticiple(modifier))
    return ANYONE.has(head) && !head.startsWith('implement');
  const inTitleCase = `${modifier} ${head}`.replace(/(?<=^| )\w/g, (initial) => initial.toUpperCase());
  return text.includes(`${modifier} `) || text.includes(inTitleCase);
}

export function learnParties(requirements: Requirement[], definitions: Definition[]): PartyReader {
  const nouns = learnNouns(requirements);
  const isParty = (word: string): boolean => isPartyNoun(word) || nouns.has(word);
  const namesOf = memoize((phrase, text: string) => namesIn(phrase, text, isParty));

  // A name of two words is a role of its own where the RFC defines it, or uses it often.
  const uses = new Map(COMPOUNDS.map((name) => [name, MIN_COMPOUND_USES]));
  const defined = new Set<string>();
  for (const { term, aliases = [] } of definitions)
    for (const name of [term, ...aliases])
      if (!/^\w+[A-Z\d]/.test(name)) defined.add(singular(name.toLowerCase()));
  for (const { subject = '', fullContext } of requirements) {
    for (const name of subject.includes(' ') ? namesOf(subject, fullContext) : []) {
      if (!isParty(name.head) || name.head.startsWith('implement')) continue;
      const compound = `${name.modifier} ${name.head}`;
      if (defined.has(compound)) uses.set(compound, MIN_COMPOUND_USES);
      else if (mayBeRole(name, fullContext)) countInto(uses, compound);
    }
  }

  const roleOf = ({ modifier, head }: Name): string => {
    if (RULE_MAKERS.has(head)) return SPECIFICATION;
    // A "cache recipient" is a cache.
    if (INTERMEDIARIES.has(modifier ?? '') && (head === 'recipient' || head === 'sender'))
      return modifier ?? head;
    if ((uses.get(`${modifier} ${head}`) ?? 0) >= MIN_COMPOUND_USES) return `${modifier} ${head}`;
    // A "server operator" or a "client resolver" is on that side.
    if (modifier === 'client' || modifier === 'server') return modifier;
    return head.startsWith('implement') ? 'implementation' : head;
  };
  return memoize((phrase, text: string) => {
    const names = namesOf(phrase, text);
    // "client and server values" are things; in "recursive and authoritative servers" the first name is an adjective.
    if (!isParty(names.at(-1)?.head ?? '')) return [];
    return [...new Set(names.filter(({ head }) => isParty(head)).map(roleOf))];
  });
}
