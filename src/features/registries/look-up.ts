/** From a question to its entries: the likeliest tables first, then the entries that account for most of it. */
import { isPlaceholder, isUnassigned } from '../../rfc/registries/registry';
import { isAmong } from '../../rfc/registries/values';
import type { Directory, ListedTable } from '../../store/catalog/registries/directory';
import { type EntryScope, findCandidates, type FoundEntry } from './entries';
import {
  type EntryMatch,
  matchEntry,
  rankTables,
  tableNamedBy,
  tablesWithMostWords,
  unmetInTable,
} from './match';
import { isNumber, type ParsedQuestion, type QuestionPart, readQuestion } from './question';

export interface LookupResult {
  /** The best first. */
  found: FoundEntry[];
  /** The question names this table, and nothing in it. */
  table?: ListedTable;
  /** The question names a table beyond doubt, and one thing more that is not in it. */
  unlisted?: { table: ListedTable; part: QuestionPart };
  /** Where nothing was found: the tables that are most like the question. */
  likeliest?: ListedTable[];
  /** The parts of the question that the first entry does not account for. */
  unmet?: string[];
  /** The first entry has the question's words, but not as its value or name. */
  isByWords?: boolean;
}

/** What an entry gains for each part that is its value or name, and loses for being unassigned or found by another column. */
const KEYED = 7;
const DOUBTFUL = 5;
/** An entry is listed when its score is this near to the best one's. */
const NEAR = 7;
const MAX_FOUND = 50;
const MAX_LIKELIEST = 3;

type RankedEntry = FoundEntry & EntryMatch & { score: number };

/** "1301" may be hex in a table that is written so, and "0017" in any. It is unassigned only if it is so in both. */
export async function lookUpInBothBases(
  question: ParsedQuestion,
  ask: (reading: ParsedQuestion) => Promise<LookupResult>,
): Promise<LookupResult> {
  const decimal = withReserved(question, await ask(question));
  const table = decimal.unlisted?.table ?? decimal.found[0]?.table;
  const unmet = table ? unmetInTable(question, table) : question.asked;
  const [digits, other] = unmet.filter((part) => isNumber(part) && /^0*[1-9]\d+$/.test(part.text));
  if (!digits || other || decimal.table || decimal.found[0]?.entry.value === digits.text) return decimal;
  const isPadded = digits.text.startsWith('0');
  if (table && !table.isHex && !isPadded) return decimal;
  const words = question.parts.map((part) => (part === digits ? `0x${part.text}` : part.text));
  const inHex = readQuestion(words.join(' '));
  const isMeant = (each: FoundEntry): boolean =>
    isPadded || (table ? each.table === table : each.table.isHex === true);
  const hex = takenIn(withReserved(inHex, await ask(inHex)), 'hex').filter(isMeant);
  if (hex.length === 0) return decimal;
  const rest = takenIn(decimal, 'decimal').filter(({ row }) => !hex.some((each) => each.row === row));
  // Whole octets with a zero in front come from a dump, while "066" is how some consoles write 66.
  const isHexFirst = isPadded && (table?.isHex || digits.text.length % 2 === 0);
  const found = isHexFirst ? [...hex, ...rest] : [...rest, ...hex];
  return { found: found.sort((a, b) => Number(isPlaceholder(a.entry)) - Number(isPlaceholder(b.entry))) };
}

/** The entries which show that one reading of a number is not free. */
function takenIn({ found, unmet, isByWords }: LookupResult, readAs: FoundEntry['readAs']): FoundEntry[] {
  if (unmet?.length || isByWords) return [];
  return found.flatMap((each) => (isUnassigned(each.entry) ? [] : { ...each, readAs }));
}

/** A value without an entry is not free if its table keeps it back. What says so has no row, and equals none. */
function withReserved({ asked }: ParsedQuestion, result: LookupResult): LookupResult {
  const [best] = result.found;
  const table = best && isUnassigned(best.entry) ? best.table : result.unlisted?.table;
  const [span] = (result.unlisted?.part ?? asked.findLast(isNumber))?.spans ?? [];
  const kept = table?.reserved?.find(({ value }) => span && isAmong(value, span));
  if (!table || !kept) return result;
  return { found: [{ row: NaN, table, entry: { ...kept, fields: {}, references: [], keys: [] } }] };
}

/** `unloaded` are tables that fit the question, of registries that are not stored. */
export async function lookUp(
  env: Env,
  directory: Directory,
  question: ParsedQuestion,
  scope: EntryScope,
  unloaded: ListedTable[] = [],
): Promise<LookupResult> {
  const { asked } = question;
  const scores = rankTables(directory, scope.tables ?? directory.tables, question.parts);
  const tables = [...scores.keys()];
  if (tables.length === 0) return { found: [] };
  const known = [...tables, ...unloaded];
  const named = tableNamedBy(question, known);
  const isConfined = scope.tables !== undefined || scope.citing !== undefined;
  // Hundreds of tables have the same number. Where one has all the words, an entry with less is of another table.
  const isAboutTable = known.some((table) => unmetInTable(question, table).every(isNumber));
  const isAnswer = ({ table, entry, keyed, byWords, unmet, width }: RankedEntry): boolean => {
    // What only its table accounts for is as true of every entry beside it.
    if (keyed.length + byWords.length === 0) return isConfined || asked.length === 0;
    // That a value is free is said only of a table that was named, and that it is reserved of one that fits two words.
    const isNamed = table === named || question.hasAddress || (isConfined && entry.value === question.text);
    if (isUnassigned(entry)) return isNamed;
    if (isPlaceholder(entry) && width > 0) return isNamed || (unmet.length === 0 && asked.length > 2);
    return unmet.length === 0 || !isAboutTable;
  };
  const rank = (candidates: FoundEntry[]): RankedEntry[] =>
    rankEntries(scores, question, scope, candidates).filter(isAnswer);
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

  if (scope.citing === undefined) {
    // "HTTP methods". One word, as "WebSocket" is, is more likely an entry's name; and a number is a value.
    const table = tables.find((each) => unmetInTable(question, each).length === 0);
    const isName = best?.entry.keys.includes(question.keys[0]?.key ?? '');
    const isListing = !isComplete(best) || (table === named && asked.length > 1 && !asked.some(isNumber));
    if (table && !isName && isListing) return { found: [], table };
    const [part] = named && tables.includes(named) ? unmetInTable(question, named) : [];
    // The same number in another table would be a wrong answer. So would a name that comes with less of the question.
    const isElsewhere = best?.table !== named && (!isComplete(best) || best.width > 0);
    if (named && part && isElsewhere) return { found: [], unlisted: { table: named, part } };
  }
  // An entry that accounts for less than half of a question is no answer to it.
  if (!best || 2 * best.unmet.length > asked.length)
    return { found: [], likeliest: tablesWithMostWords(question, tables).slice(0, MAX_LIKELIEST) };
  const isNear = (each: RankedEntry): boolean =>
    each.score >= best.score - NEAR &&
    each.unmet.length <= best.unmet.length &&
    isKeyed(each) >= isKeyed(best) &&
    (isPlaceholder(best.entry) || !isPlaceholder(each.entry));
  const found = ranked.filter(isNear).slice(0, MAX_FOUND);
  return { found, unmet: best.unmet.map((part) => part.text), isByWords: !isKeyed(best) };
}

function rankEntries(
  scores: Map<ListedTable, number>,
  question: ParsedQuestion,
  { tables }: EntryScope,
  candidates: FoundEntry[],
): RankedEntry[] {
  // Within a registry that was named, a value as it is printed in the first table is the one meant.
  const exactness = ({ entry, table }: FoundEntry): number =>
    tables && entry.value === question.text ? 1 + Number(table === tables[0]) : 0;
  return candidates
    .map((each) => {
      const match = matchEntry(question, each.table, each.entry);
      const gain = KEYED * match.keyed.length - (match.isByAlias || isUnassigned(each.entry) ? DOUBTFUL : 0);
      return { ...each, ...match, score: (scores.get(each.table) ?? 0) + gain };
    })
    .sort(
      (a, b) =>
        exactness(b) - exactness(a) ||
        a.unmet.length - b.unmet.length ||
        (question.hasAddress ? a.width - b.width : 0) ||
        b.score - a.score ||
        a.width - b.width ||
        a.row - b.row,
    );
}
