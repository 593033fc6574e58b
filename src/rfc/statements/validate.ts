/** Checks a statement against an RFC, one sentence at a time. */
import { oneLine } from '../document/blocks';
import type { Document } from '../document/document';
import type { Level } from '../language/keywords';
import { splitSentences } from '../language/sentences';
import { roleFilter } from '../requirements/roles/filter';
import type { Passage } from '../search/passages/passage';
import { type RankedRule, rankRules } from '../search/rules';
import { readStatement } from './statement';
import { judge, type SentenceVerdict } from './verdict';

export interface Validation {
  level?: Level;
  party?: string;
  /** Best first, but a rule that a proof rests on comes before all. */
  matches: RankedRule[];
  /** Prose, table rows and grammar without a keyword, best first. */
  passages: Passage[];
  verdicts: SentenceVerdict[];
}

export const MAX_STATEMENT_CHARACTERS = 2000;
const MOST_MATCHES = 8;
const MOST_PASSAGES = 4;
/** Beyond the first few, a match is shown only if it adds a paragraph. */
const ALWAYS_SHOWN = 3;

export function isProved({ outcome }: SentenceVerdict): boolean {
  return outcome !== 'unproved';
}

function checkSentence(
  document: Document,
  sentence: string,
  inScope?: (index: number) => boolean,
): Validation {
  const claim = readStatement(document, sentence);
  const party = claim.party?.name;
  const { rules: matches, prose } = rankRules(document, sentence, { party, inScope });
  const binds = (party && roleFilter(document, party)) || ((): boolean => true);
  const rules = matches
    .map(({ requirement }) => requirement)
    .filter((each) => binds(each) && !each.superseded);
  const verdict = judge(document, claim, rules);
  const proof =
    isProved(verdict) && matches.find(({ requirement }) => requirement === verdict.ground?.requirement);
  if (proof) matches.unshift({ ...proof, score: matches[0]?.score ?? 1 });
  return {
    level: claim.level,
    party,
    matches,
    passages: prose.map(({ passage }) => passage),
    verdicts: [verdict],
  };
}

/** A sentence is shown once. Each sentence of the statement has its best match shown before any has its second. */
function worthShowing<Item>(lists: Item[][], textOf: (item: Item) => string, paragraphOf = textOf): Item[] {
  const [seen, paragraphs] = [new Set<string>(), new Set<string>()];
  const addsParagraph = (item: Item): boolean => paragraphs.size < paragraphs.add(paragraphOf(item)).size;
  return lists
    .flatMap((list) =>
      list
        .filter((item) => !seen.has(textOf(item)) && seen.add(textOf(item)))
        .filter((item, place) => addsParagraph(item) || place < ALWAYS_SHOWN)
        .map((item, place) => ({ item, place })),
    )
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function validateStatement(
  document: Document,
  text: string,
  inScope?: (index: number) => boolean,
): Validation {
  const checked = splitSentences(oneLine(text)).map((each) => checkSentence(document, each.text, inScope));
  const matches = worthShowing(
    checked.map((each) => each.matches),
    ({ requirement }) => requirement.text,
    ({ requirement }) => requirement.fullContext,
  );
  const passages = checked.map((each) => each.passages);
  return {
    level: checked.find(({ level }) => level)?.level,
    party: checked.find(({ party }) => party)?.party,
    matches: matches.slice(0, MOST_MATCHES).sort((a, b) => b.score - a.score),
    passages: worthShowing(passages, (passage) => passage.text).slice(0, MOST_PASSAGES),
    verdicts: checked.flatMap(({ verdicts }) => verdicts),
  };
}

/** One conflict makes it false. It is true only where every sentence is proved. */
export function isValid(verdicts: SentenceVerdict[]): boolean | null {
  if (verdicts.some(({ outcome }) => outcome === 'conflicts')) return false;
  return verdicts.length > 0 && verdicts.every(isProved) ? true : null;
}
