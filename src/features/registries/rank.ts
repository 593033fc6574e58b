/** How well a table, or an entry in its table, accounts for the parts of a question. */
import { namesIn, stem } from '../../rfc/language/terms';
import { share } from '../../rfc/support/collections';
import { type Entry, isUnassigned } from '../../rfc/registries/registry';
import { rangeOf, widthOf } from '../../rfc/registries/values';
import { type Directory, type ListedTable, rarityIn } from '../../store/catalog/registries/directory';
import type { Part, Question } from './question';
import { entryTerms } from '../../store/catalog/registries/save';

/** How much of a part's weight is accounted for, by where it is found. */
const FOUND_IN = { key: 1, range: 0.95, alias: 0.9, title: 0.9, around: 0.8, name: 0.65, text: 0.5 };
/** A part weighs as its rarest term does among the tables, within these bounds. */
const WEIGHT = { least: 2, most: 5, optional: 0.4 };
/** What decides among entries that account for the same parts. Each is less than the weight of a common word. */
const WORTH = {
  /** It was found by its value or name, and not only by words. */
  key: 1.5,
  /** The question writes that as the registry does. */
  spelling: 0.5,
  /** The question has all of the table's title, or of the entry's name. */
  title: 1.5,
  name: 1,
  /** It has all of the registry's id. */
  registry: 0.8,
  /** Two neighbouring parts are neighbours in the title: "type 3". */
  phrase: 0.4,
  prominence: 1.8,
  citesRfc: 0.4,
  unassigned: -1.2,
  /** For each bit of a range's width, so that the narrowest comes first. */
  width: -0.01,
};
/** Of a title that long, people say only a few words. */
const TITLE_WEIGHT_SAID = 12;
/** What people call a table counts as this much of its title. */
const KNOWN_AS_SHARE = 0.4;

export interface Fit {
  score: number;
  /** For each part, how much of it is accounted for. */
  found: number[];
}

export interface Weighed {
  question: Question;
  weights: number[];
  directory: Directory;
}

export function weigh(question: Question, directory: Directory): Weighed {
  const weights = question.parts.map(({ terms, spans, isOptional }) => {
    if (isOptional) return WEIGHT.optional;
    if (spans.length > 0 || terms.length !== 1) return WEIGHT.most;
    // With few registries stored, no word is rare among them.
    const isUnknown = !directory.holders.has(terms[0] ?? '');
    const rarity = isUnknown ? WEIGHT.most : rarityIn(directory, terms[0] ?? '');
    return Math.min(Math.max(rarity, WEIGHT.least), WEIGHT.most);
  });
  return { question, weights, directory };
}

/** For each part, whether some terms hold it. A value such as 0x0b or 4.04 is never spelt out by words. */
function heldBy(parts: Part[], terms: Set<string>): boolean[] {
  const asPair = (part?: Part): boolean => part?.withNext !== undefined && terms.has(part.withNext);
  return parts.map(
    (part, at) =>
      terms.has(part.whole) ||
      (part.spans.length === 0 && part.terms.length > 0 && part.terms.every((term) => terms.has(term))) ||
      asPair(part) ||
      asPair(parts[at - 1]),
  );
}

function sum({ weights }: Weighed, found: number[]): number {
  return found.reduce((total, met, at) => total + met * (weights[at] ?? 0), 0);
}

export function fitOfTable(weighed: Weighed, table: ListedTable): Fit {
  const { parts } = weighed.question;
  const [own, around] = [heldBy(parts, table.own), heldBy(parts, table.around)];
  const found = parts.map((_, at) => (own[at] ? FOUND_IN.title : around[at] ? FOUND_IN.around : 0));
  const title = own.includes(true) ? titleWorth(weighed, table, parts) : 0;
  return { found, score: sum(weighed, found) + title + WORTH.prominence * table.prominence };
}

/** From 0 to 1: how much of a table's title some parts say. */
export function titleShare(
  { directory }: Weighed,
  { titleTerms, knownAs }: ListedTable,
  parts: Part[],
): number {
  const said = new Set(parts.flatMap(({ terms, whole }) => [whole, ...terms]));
  let [all, met] = [0, 0];
  for (const term of new Set(titleTerms)) {
    const rarity = rarityIn(directory, term);
    all += rarity;
    if (said.has(term)) met += rarity;
  }
  const ofTitle = met > 0 ? Math.min(1, met / Math.min(all, TITLE_WEIGHT_SAID)) : 0;
  return Math.max(ofTitle, knownAs.some((term) => said.has(term)) ? KNOWN_AS_SHARE : 0);
}

function titleWorth(weighed: Weighed, table: ListedTable, parts: Part[]): number {
  const phrases = parts.filter(({ withNext }) => withNext && table.own.has(withNext)).length;
  const ofId = share(table.registry.idTerms, (term) =>
    parts.some(({ terms, whole }) => whole === term || terms.includes(term)),
  );
  return WORTH.title * titleShare(weighed, table, parts) + WORTH.phrase * phrases + WORTH.registry * ofId;
}

export interface EntryFit extends Fit {
  /** It was found by its value or its name. */
  isKeyed: boolean;
}

export function fitOfEntry(weighed: Weighed, table: ListedTable, inTable: Fit, entry: Entry): EntryFit {
  const { parts } = weighed.question;
  const { keyed, worth } = byKeys(weighed, entry, inTable);
  const nameTerms = namesIn(`${entry.name ?? ''} ${entry.value ?? ''}`).map(stem);
  const isAllMet = parts.every((_, at) => keyed[at] || inTable.found[at]);
  const [inName, inText] = [nameTerms, isAllMet ? [] : entryTerms(entry)].map((terms) =>
    heldBy(parts, new Set(terms)),
  );
  const found = parts.map((_, at) =>
    Math.max(
      keyed[at] ?? 0,
      inTable.found[at] ?? 0,
      inName?.[at] ? FOUND_IN.name : inText?.[at] ? FOUND_IN.text : 0,
    ),
  );
  const isKeyed = keyed.some((met, at) => met > 0 && !parts[at]?.isOptional) || parts.length === 0;
  const said = new Set(parts.flatMap(({ terms }) => terms));
  const nameShare = nameTerms.filter((term) => said.has(term)).length / Math.max(nameTerms.length, 1);
  const score =
    sum(weighed, found) +
    worth +
    (isKeyed ? WORTH.key : WORTH.name * nameShare) +
    titleWorth(
      weighed,
      table,
      parts.filter((_, at) => !keyed[at]),
    ) +
    WORTH.prominence * table.prominence +
    (entry.references.some(({ rfc }) => rfc) ? WORTH.citesRfc : 0) +
    (isUnassigned(entry) ? WORTH.unassigned : 0);
  return { score, found, isKeyed };
}

/** The parts that are the entry's value or name, or lie in its range. In "type 3 code 3" the value is only one of the two. */
function byKeys({ question }: Weighed, entry: Entry, inTable: Fit): { keyed: number[]; worth: number } {
  const { parts, guesses } = question;
  const keyed = parts.map(() => 0);
  const used = new Set<string>();
  let worth = 0;
  const fitting = guesses.filter(({ key }) => entry.keys.includes(key) || entry.aliases?.includes(key));
  // What the table's title does not account for is taken first.
  const isInTitle = ({ start, end }: { start: number; end: number }): number =>
    Number(inTable.found.slice(start, end).every(Boolean));
  for (const { key, text, start, end } of fitting.toSorted((a, b) => isInTitle(a) - isInTitle(b))) {
    if (used.has(text) || keyed.slice(start, end).some(Boolean)) continue;
    used.add(text);
    keyed.fill(entry.keys.includes(key) ? FOUND_IN.key : FOUND_IN.alias, start, end);
    if (/\p{L}|^\W+$/u.test(text) && !/^0x/i.test(text) && (text === entry.value || text === entry.name))
      worth = WORTH.spelling;
  }
  for (const range of entry.ranges ?? []) {
    const holds = ({ spans }: Part): boolean =>
      spans.map(rangeOf).some(([low, high]) => range[0] <= low && high <= range[1]);
    const held = [...parts.keys()].filter((at) => !keyed[at] && parts[at] && holds(parts[at]));
    const at = held.find((each) => !inTable.found[each]) ?? held[0];
    if (at === undefined) continue;
    keyed[at] = FOUND_IN.range;
    return { keyed, worth: worth + WORTH.width * widthOf(range) };
  }
  return { keyed, worth };
}
