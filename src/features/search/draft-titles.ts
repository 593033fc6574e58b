/** Finds Internet-Drafts by their names and titles, which is all that the list of drafts has. */
import type { Draft } from '../../rfc/document/draft';
import { isSmallTalk, isStopWord, stem, stems } from '../../rfc/language/terms';
import { field, TextIndex } from '../../rfc/language/text-index';
import { wordsIn } from '../../rfc/language/tokens';
import { share } from '../../rfc/support/collections';
import { LIST } from '../../store/catalog/database';
import { selectDrafts } from '../../store/catalog/drafts/drafts';

export interface DraftMatch extends Draft {
  /** From 0 to 1: how many of the query's words its name and title have. */
  covered: number;
}

export interface DraftSearch {
  words: string;
  /** Without their revisions. */
  named: string[];
  group?: string;
  /** Also those that became an RFC, or that another draft replaced. */
  includeObsolete: boolean;
}

const MAX_WORDS = 16;
const CANDIDATES = 200;
const MIN_COVERED = 0.5;
const USUAL_WORDS = 10;

const MATCHING = `id IN (SELECT draft_search.rowid FROM draft_search(?1) JOIN drafts ON id = draft_search.rowid
  WHERE ?2 OR (became_rfc IS NULL AND replaced_by IS NULL) ORDER BY rank LIMIT ${CANDIDATES})`;

/** The named ones, and then the others, the best first. */
export async function searchDrafts(
  env: Env,
  search: DraftSearch,
): Promise<{ named: Draft[]; matches: DraftMatch[] }> {
  const { group, includeObsolete } = search;
  const words = [...new Set(wordsIn(search.words))]
    .filter((word) => !isStopWord(word) && !isSmallTalk(word) && !/^drafts?$/.test(word))
    .slice(0, MAX_WORDS);
  // A group's drafts have its name as the third part of theirs.
  const inGroup = group ? ` AND name:"${wordsIn(group).join(' ')}"` : '';
  const expression = `(${words.map((word) => `"${word}"`).join(' OR ')})${inGroup}`;
  const [named, found] = await Promise.all([
    search.named.length > 0 ? selectDrafts(env, `name IN ${LIST}`, JSON.stringify(search.named)) : [],
    words.length > 0 ? selectDrafts(env, MATCHING, expression, Number(includeObsolete)) : [],
  ]);
  const terms = words.map(stem);
  const others = found.filter(
    ({ name, becameRfc }) => !search.named.includes(name) && (includeObsolete || !becameRfc),
  );
  const index = new TextIndex(others, (draft) => [
    field([...new Set(stems(`${draft.name} ${draft.title ?? ''}`))], weightOf(draft), USUAL_WORDS),
  ]);
  const matches = index
    .rank(
      terms.map((term) => ({ term })),
      CANDIDATES,
    )
    .map(({ item, index: at }) => ({ ...item, covered: share(terms, (term) => index.count(term, at) > 0) }))
    .filter(({ covered }) => covered >= MIN_COVERED)
    .sort((a, b) => b.covered - a.covered);
  return { named, matches };
}

/** Among drafts with the same words, one that is worked on comes first, and so does one that a group has adopted. */
function weightOf({ state, name }: Draft): number {
  return 1 + Number(state === 'Active') + Number(/^draft-i(?:etf|rtf|ab)-/.test(name)) / 2;
}
