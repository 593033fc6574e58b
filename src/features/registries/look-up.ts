/** From a question to its entries: the likeliest tables first, then the entries that account for most of it. */
import { isPlaceholder, isUnassigned } from '../../rfc/registries/registry';
import { memoize } from '../../rfc/support/memoize';
import type { Directory, ListedTable } from '../../store/catalog/registries/directory';
import { type EntryScope, findCandidates, type FoundEntry } from './entries';
import { type EntryMatch, matchEntry, partsInTable, rankTables, unmetBy } from './match';
import { type QuestionPart, readQuestion } from './question';

export interface LookupResult {
  /** The best first. */
  found: FoundEntry[];
  /** The question names this table, and nothing in it. */
  table?: ListedTable;
  /** The question names a table, and one thing more that is not in it. */
  unlisted?: { table: ListedTable; part: QuestionPart };
  /** The parts of the question that the first entry does not account for. */
  unmet: string[];
  /** The first entry has the question's words, but not as its value or name. */
  isByWords?: boolean;
}

/** What an entry gains for each part that is its value or name, and loses for being unassigned or found by another column. */
const KEYED = 7;
const DOUBTFUL = 3;
/** An entry is listed when its score is this near to the best one's. */
const NEAR = 7;
const MAX_FOUND = 50;

type RankedEntry = FoundEntry & EntryMatch & { score: number };

export async function lookUp(
  env: Env,
  directory: Directory,
  text: string,
  scope: EntryScope,
): Promise<LookupResult> {
  const question = readQuestion(text);
  const asked = unmetBy(question, []);
  const tables = [...rankTables(directory, scope.tables ?? directory.tables, question.parts).keys()];
  if (tables.length === 0) return { found: [], unmet: [] };
  const isConfined = scope.tables !== undefined || scope.citing !== undefined;
  const isAddress = asked.some(({ spans }) => spans.some(({ kind }) => kind !== 'number'));
  const rank = (candidates: FoundEntry[]): RankedEntry[] => {
    const among = [...new Set(candidates.map(({ table }) => table))];
    // A word that is the entry's name says nothing of its table.
    const scoresFor = memoize((_, parts: QuestionPart[]) => rankTables(directory, among, parts));
    // Within a registry that was named, a value as it is printed in the first table is the one meant.
    const exactness = ({ entry, table }: FoundEntry): number =>
      scope.tables && entry.value === text ? 1 + Number(table === scope.tables[0]) : 0;
    return (
      candidates
        .map((each) => {
          const match = matchEntry(question, each.table, each.entry);
          const rest = question.parts.filter((part) => !match.keyed.includes(part));
          const ofTable = scoresFor(rest.map((part) => part.text).join(' '), rest).get(each.table) ?? 0;
          const isDoubtful = match.isByAlias || isUnassigned(each.entry);
          const score = ofTable + KEYED * match.keyed.length - (isDoubtful ? DOUBTFUL : 0);
          return { ...each, ...match, score };
        })
        // What only its table accounts for is as true of every entry beside it.
        .filter(({ keyed, byWords }) => isConfined || asked.length === 0 || keyed.length + byWords.length > 0)
        .sort(
          (a, b) =>
            exactness(b) - exactness(a) ||
            a.unmet.length - b.unmet.length ||
            (isAddress ? a.width - b.width : 0) ||
            b.score - a.score ||
            a.width - b.width ||
            a.row - b.row,
        )
    );
  };
  const isKeyed = ({ keyed }: RankedEntry): boolean => keyed.length > 0 || asked.length === 0;
  const isComplete = (each?: RankedEntry): each is RankedEntry =>
    each !== undefined && isKeyed(each) && each.unmet.length === 0;

  const keyed = await findCandidates(env, directory, question, tables, scope, 'keys');
  let ranked = rank(keyed);
  // Words are slower to look for, and cannot better an entry that has the value or name and all else that was asked.
  if (!isComplete(ranked[0]) || isPlaceholder(ranked[0].entry)) {
    const worded = await findCandidates(env, directory, question, tables, scope, 'words');
    ranked = rank([...new Map([...keyed, ...worded].map((each) => [each.row, each])).values()]);
  }

  const [best] = ranked;
  const unmetIn = (table: ListedTable): QuestionPart[] => unmetBy(question, partsInTable(question, table));
  const table =
    tables.find((each) => unmetIn(each).length === 0) ?? tables.find((each) => unmetIn(each).length === 1);
  if (table && scope.citing === undefined) {
    const [part] = unmetIn(table);
    const isWellKnown = table.prominence > 0.5;
    const isNamed =
      isWellKnown ||
      table.titleTerms.every((term) => question.parts.some(({ terms }) => terms.includes(term)));
    // "HTTP methods". One word, as "WebSocket" is, is more likely an entry's name; and a number is a value.
    const isWholeKey = best?.entry.keys.includes(question.keys[0]?.key ?? '');
    const isListing =
      !isComplete(best) ||
      (isNamed &&
        asked.length > 1 &&
        asked.every(({ spans }) => spans.length === 0) &&
        table.prominence >= best.table.prominence);
    if (!part && !isWholeKey && isListing) return { found: [], table, unmet: [] };
    // The same value in another table would be a wrong answer, and so would a lesser table's range that holds it.
    const isByChance =
      best?.entry.ranges &&
      best.table.prominence < table.prominence &&
      best.table.registry !== table.registry;
    const isMeant = tables.length === 1 || (isNamed && asked.length > (isWellKnown ? 1 : 2));
    if (part && isMeant && (!best || best.unmet.length > 0 || isByChance))
      return { found: [], unlisted: { table, part }, unmet: [] };
  }
  // An entry that accounts for less than half of a question is no answer to it.
  if (!best || 2 * best.unmet.length > asked.length) return { found: [], unmet: [] };
  const isNear = (each: RankedEntry): boolean =>
    each.score >= best.score - NEAR &&
    each.unmet.length <= best.unmet.length &&
    isKeyed(each) >= isKeyed(best) &&
    (isPlaceholder(best.entry) || !isPlaceholder(each.entry));
  return {
    found: ranked.filter(isNear).slice(0, MAX_FOUND),
    unmet: best.unmet.map((part) => part.text),
    isByWords: !isKeyed(best),
  };
}
