/** Finds Internet-Drafts by their names and titles, which is all that the list of drafts has. */
import type { Draft } from '../../rfc/document/draft';
import { isSmallTalk, isStopWord, stem, stems, withoutOpeningCapitals } from '../../rfc/language/terms';
import { field, TextIndex } from '../../rfc/language/text-index';
import { wordsIn } from '../../rfc/language/tokens';
import type { QueryNames } from '../../rfc/search/names';
import { LIST, selectRows } from '../../store/catalog/database';
import { selectDrafts } from '../../store/catalog/drafts/drafts';

/** A name that no RFC has in its title, abstract or keywords: "MoQ", "rfc6265bis", "OAuth 2.1". */
export interface NewName {
  /** With spaces between. */
  words: string;
  /** A capital or a digit shows it to be a name. */
  isMarked: boolean;
}

export interface FoundDrafts {
  named: Draft[];
  /** The others, best first, each with the share of the query's words that its name and title have. */
  matches: (Draft & { covered: number })[];
  /** The one that the query names, or else the active one of a new name. */
  meant?: Draft;
}

const MAX_WORDS = 16;
const CANDIDATES = 200;
const USUAL_WORDS = 10;
const NAME_AND_VERSION = /\p{L}[\p{L}\d]{2,40}(?:(?: v?\d)?\.\d\b)?/gu;

const MATCHING = `id IN (SELECT draft_search.rowid FROM draft_search(?1) JOIN drafts ON id = draft_search.rowid
  WHERE ?2 OR (became_rfc IS NULL AND replaced_by IS NULL) ORDER BY rank LIMIT ${CANDIDATES})`;

/** `includeObsolete` adds those that became an RFC, or that another draft replaced. */
export async function searchDrafts(
  env: Env,
  { rest, drafts }: QueryNames,
  newNames: NewName[],
  { group, includeObsolete = false }: { group?: string; includeObsolete?: boolean },
): Promise<FoundDrafts> {
  const words = [...new Set(wordsIn(rest))]
    .filter((word) => !isStopWord(word) && !isSmallTalk(word) && !/^drafts?$/.test(word))
    .slice(0, MAX_WORDS);
  // A group's drafts have its name as the third part of theirs.
  const inGroup = group ? ` AND name:"${wordsIn(group).join(' ')}"` : '';
  const expression = `(${words.map((word) => `"${word}"`).join(' OR ')})${inGroup}`;
  const [named, found] = await Promise.all([
    drafts.length > 0 ? selectDrafts(env, `name IN ${LIST}`, JSON.stringify(drafts)) : [],
    words.length > 0 ? selectDrafts(env, MATCHING, expression, Number(includeObsolete)) : [],
  ]);
  const terms = words.map(stem);
  const others = found.filter(
    ({ name, becameRfc }) => !drafts.includes(name) && (includeObsolete || !becameRfc),
  );
  const index = new TextIndex(others, (draft) => [
    field([...new Set(stems(`${draft.name} ${draft.title ?? ''}`))], weightOf(draft), USUAL_WORDS),
  ]);
  const query = terms.map((term) => ({ term }));
  const matches = index.rank(query, CANDIDATES).map(({ item, index: at }) => {
    const shared = terms.filter((term) => index.count(term, at) > 0).length;
    return { ...item, shared, covered: shared / terms.length };
  });
  type Match = (typeof matches)[number];
  const has = (text: string, name: string): boolean => ` ${wordsIn(text).join(' ')} `.includes(` ${name} `);
  // A word that may be no name needs a second word of the query beside it.
  const isMeant = ({ name, title = '', state = 'Active', becameRfc, shared }: Match): boolean =>
    state === 'Active' &&
    !becameRfc &&
    newNames.some(({ words, isMarked }) =>
      isMarked ? has(`${name} ${title}`, words) : shared > 1 && has(name, words),
    );
  return { named, matches, meant: named.find(({ becameRfc }) => !becameRfc) ?? matches.find(isMeant) };
}

export async function findNewNames(env: Env, text: string): Promise<NewName[]> {
  const names = Array.from(withoutOpeningCapitals(text).matchAll(NAME_AND_VERSION), ([name]) => ({
    words: wordsIn(name.replace(/ ?v?(?=\d\.\d)/, ' ')).join(' '),
    isMarked: /[\p{Lu}\d]/u.test(name),
  }))
    .filter(({ words }) => !isStopWord(words) && !isSmallTalk(words))
    .slice(0, MAX_WORDS);
  if (names.length < 2 && !names[0]?.isMarked) return [];
  const unknown = await selectRows<{ key: number }>(
    env,
    `SELECT key FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM front_search WHERE front_search MATCH value)`,
    JSON.stringify(names.map(({ words }) => `"${words}"`)),
  );
  return unknown.flatMap(({ key }) => names[key] ?? []);
}

/** Among drafts with the same words, one that is worked on comes first, and so does one that a group has adopted. */
function weightOf({ state, name }: Draft): number {
  return 1 + Number(state === 'Active') + Number(/^draft-i(?:etf|rtf|ab)-/.test(name)) / 2;
}
