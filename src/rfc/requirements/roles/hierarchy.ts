/** Which wider roles each party of an RFC is a kind of: a user agent is a client, a proxy an intermediary. */
import { type Unit, unitsOf } from '../../document/units';
import { nounPhraseAt } from '../../language/clauses/noun-phrase';
import { INTERMEDIARIES, isPartyNoun, OPERATORS } from '../../language/clauses/parties';
import { printed, tokenize } from '../../language/clauses/tokens';
import { singular } from '../../language/clauses/words';
import { matchesOf } from '../../language/tokens';
import type { Definition, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { isGeneral, opposite, type Side, SIDES } from './sides';
import { SPECIFICATION } from './specification';

/** What these names mean where the RFC does not say. */
const USUAL_KINDS = new Map([
  ['user agent', 'client'],
  ['browser', 'client'],
  ['stub resolver', 'client'],
  ['relay agent', 'relay'],
  ['proxy server', 'proxy'],
]);
/** In an RFC that hardly speaks of one side, these stand for it. */
const SIDE_SYNONYMS: Record<Side, RegExp> = {
  client: /(?:^| )(?:initiator|requester|requestor|resolver)$|^(?:initiating|requesting) \w+$/,
  server: /(?:^| )responder$|^responding \w+$/,
};
/** One of the two main parties has at least this share of the rules on named parties. */
const MAIN_SHARE = 0.15;
const MAX_DEFINITION = 300;

function headOf(name: string): string {
  return name.slice(name.lastIndexOf(' ') + 1);
}

export function unitsWith(sections: Section[], words: RegExp): Unit[] {
  return sections.flatMap((section) => unitsOf(section).filter(({ text }) => words.test(text)));
}

/** "A server that accepts…", "X is a client that…", "…can act as both a client and a server". */
function definedSides({ term, definition }: Definition): Side[] {
  const text = definition.slice(0, MAX_DEFINITION);
  if (/\b(?:as|is) both\b/.test(text) && /\bclients?\b/i.test(text) && /\bservers?\b/i.test(text))
    return SIDES;
  const copula =
    text.toLowerCase().includes(term.toLowerCase()) && /\b(?:is|are|refers to) (?=an? |the |any )/.exec(text);
  const genus = printed(nounPhraseAt(tokenize(text.slice(copula ? copula.index + copula[0].length : 0)), 0));
  return SIDES.filter((side) => singular(headOf(genus.toLowerCase())) === side);
}

/** "user agent server (UAS)", "A Network Access Server (NAS) operates as a client" */
const STATES_SIDE =
  /([Cc]lient|[Ss]erver)s? \((?=([A-Z]{2,6})s?\))| as (?<=\b([\w-]{2,25})\)? (?:acts?|operates?|functions?|serves?|acting) as )(?:an?|the) (?=(client|server)\b)/g;

/** What the RFC's prose says of names that are no common nouns. */
function statedSides(sections: Section[]): { name: string; side: Side; isSpelledOut: boolean }[] {
  return unitsWith(sections, /(?:lient|erver)(?:s? \([A-Z]|(?<= as \w+ \w+))/)
    .flatMap(({ text }) => matchesOf(STATES_SIDE, text))
    .map(([, noun, short, name = short, side = noun]) => ({
      name: name?.toLowerCase() ?? '',
      side: side?.toLowerCase() as Side,
      isSpelledOut: noun !== undefined,
    }));
}

/** @param counts How many rules each party is the subject of. */
export function relateRoles(
  counts: Map<string, number>,
  sections: Section[],
  definitions: Definition[],
): Role[] {
  const names = [...counts.keys()];
  const inProse = names.every((name) => isPartyNoun(headOf(name))) ? [] : statedSides(sections);
  const plainCount = (side: Side): number =>
    names
      .filter((name) => headOf(name) === side || USUAL_KINDS.get(name) === side)
      .reduce((sum, name) => sum + (counts.get(name) ?? 0), 0);
  const defined = new Map<string, Definition>();
  for (const one of definitions)
    for (const term of [one.term, ...(one.aliases ?? [])]) defined.set(term.toLowerCase(), one);

  const kindsOf = (name: string): string[] => {
    const head = headOf(name);
    if (name === 'client' || name === 'server' || isGeneral(name)) return [];
    const definition = defined.get(name);
    const isMiddle = INTERMEDIARIES.has(head) || name === 'proxy server';
    const stated = definition && !isMiddle ? definedSides(definition) : [];
    const usual = USUAL_KINDS.get(name);
    if (stated.length > 0) return usual || head === name ? stated : [head, ...stated];
    if (usual) return [usual];
    if (OPERATORS.has(head)) return ['operator'];
    if (head !== name) return [head];
    // A Network Access Server is the client of a RADIUS server: beside a plain "server", with no client, the name misleads.
    const said = inProse.filter((each) => each.name === name);
    const side = said.findLast(({ isSpelledOut }) => isSpelledOut)?.side;
    if (side && plainCount(side) <= 2 * plainCount(opposite(side)) + 1) return [side];
    return said.filter(({ isSpelledOut }) => !isSpelledOut && !isPartyNoun(name)).map((each) => each.side);
  };
  const kinds = new Map(names.map((name) => [name, new Set(kindsOf(name).filter((kind) => kind !== name))]));
  placeMainParties(kinds, counts);
  // A stateless UAS is a UAS, and so a server.
  const allKinds = (name: string): string[] =>
    [...(kinds.get(name) ?? [])].flatMap((kind) => [kind, ...(kinds.get(kind) ?? [])]);
  return names.map((name) => ({ name, isA: [...new Set(allKinds(name))] }));
}

/** Tells the two ends from those between them, by who the RFC's rules are mostly about. */
function placeMainParties(kinds: Map<string, Set<string>>, counts: Map<string, number>): void {
  const is = (name: string, kind: string): boolean => name === kind || (kinds.get(name)?.has(kind) ?? false);
  const named = [...counts].filter(
    ([name]) => !isGeneral(name) && name !== SPECIFICATION && !is(name, 'operator'),
  );
  const total = named.reduce((sum, [, count]) => sum + count, 0);
  const countOn = (side: Side): number =>
    named.reduce((sum, [name, count]) => sum + (is(name, side) ? count : 0), 0);
  const isMain = (count: number): boolean => count >= 2 && count >= MAIN_SHARE * total;
  const isUnplaced = (name: string): boolean => !SIDES.some((side) => is(name, side));
  const isMiddle = (name: string): boolean => [...INTERMEDIARIES].some((noun) => is(name, noun));

  for (const side of SIDES.filter((one) => !isMain(countOn(one))))
    for (const [name] of named)
      if (isUnplaced(name) && SIDE_SYNONYMS[side].test(name)) kinds.get(name)?.add(side);
  // The Printer in an RFC on clients and Printers; the proxy in one on clients and their proxy.
  const others = named.filter(([name, count]) => isUnplaced(name) && isMain(count));
  const [other = '', otherCount = 0] = (others.length === 1 && others[0]) || [];
  if (!is(other, 'relay') && isMain(countOn('client')) && countOn('server') * 4 <= otherCount)
    kinds.get(other)?.add('server');
  // Beside an "initiating entity", the "receiving entity" is the one that is connected to.
  for (const [name] of others) {
    if (name.startsWith('receiving ') && counts.has(name.replace('receiving', 'initiating')))
      kinds.get(name)?.add('server');
  }
  // In an RFC on caches and routers, or on hosts and routers, these are the ends.
  const smallerSide = Math.min(...SIDES.map(countOn));
  const hasEnds = others.length < 2 && SIDES.some((side) => countOn(side) > 0);
  for (const [name, count] of named) {
    // These are as often an end, and are between the ends only where both of those have more rules.
    const isBetween = /^(?:router|firewall|nat|gateway)$/.test(headOf(name)) ? count < smallerSide : hasEnds;
    if (name !== 'intermediary' && isUnplaced(name) && isMiddle(name) && isBetween)
      kinds.get(name)?.add('intermediary');
  }
}
