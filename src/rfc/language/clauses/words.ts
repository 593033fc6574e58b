/** The small closed classes of English words, which give a sentence its shape. */
import { wordSet } from '../terms';
import { isMark } from './tokens';

export const ARTICLES = wordSet('a an the');
export const QUANTIFIERS = wordSet('all any each every both either such');
export const DEMONSTRATIVES = wordSet('this these that those');
export const DETERMINERS = new Set([
  ...ARTICLES,
  ...QUANTIFIERS,
  ...wordSet('this these those its their no some another neither'),
]);
export const PRONOUNS = wordSet('it they he she we you there');
export const CONJUNCTIONS = wordSet('and or but nor yet so and/or');
export const RELATIVES = wordSet('that which who whose whom');
export const PREPOSITIONS = wordSet(`
  of in on at to for from by with without within into onto over under between among through via per as about
  against across during upon after before until towards toward than beyond besides outside inside like unlike
  despite regardless due prior instead rather according along`);
export const SUBORDINATORS = wordSet(`
  if when whenever unless except once while whilst where wherever whereas because since although though whether`);

const ADVERBS = wordSet(`
  also then thus therefore hence however still always never often sometimes now again instead otherwise further
  furthermore moreover nevertheless nonetheless likewise first second third next last only even not just
  already else rather too itself themselves indeed together ever either both e.g. i.e. e.g i.e`);
const NOT_ADVERBS = wordSet(
  'apply reply supply rely comply imply multiply family assembly reassembly anomaly',
);

export function isAdverb(word: string): boolean {
  return ADVERBS.has(word) || (word.length > 4 && word.endsWith('ly') && !NOT_ADVERBS.has(word));
}

const FUNCTION_WORDS = new Set(
  [DETERMINERS, PRONOUNS, CONJUNCTIONS, RELATIVES, PREPOSITIONS, SUBORDINATORS].flatMap((set) => [...set]),
);

/** A word that can name or describe a thing. */
export function isContent(word: string): boolean {
  return word !== '' && !isMark(word) && !FUNCTION_WORDS.has(word);
}

export function opensNounPhrase(word: string): boolean {
  return DETERMINERS.has(word) || PRONOUNS.has(word);
}

/** "proxies" → "proxy", "caches" → "cache", "processes" → "process". It also takes the -s off a verb. */
export function singular(word: string): string {
  if (word.length < 3 || !word.endsWith('s') || /(?:ss|us|is|['’]s)$/.test(word)) return word;
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|sh|tch|x|[^c]ach|nch|rch|ch?o|go)es$/.test(word) ? -2 : -1);
}

export function isPlural(word: string): boolean {
  return singular(word) !== word;
}
