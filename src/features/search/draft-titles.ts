/** Finds Internet-Drafts by their names and titles, which is all that the list of drafts has. */
import type { Draft } from '../../rfc/document/draft';
import { isSmallTalk, isStopWord, stem, stems } from '../../rfc/language/terms';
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
/** Among drafts with the same words: how much of the title they make up, and whether the work goes on, in a group. */
const WORTH = { title: 0.15, active: 0.15, adopted: 0.1 };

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
  const sought = words.map(stem);
  const matches = found
    .filter(({ name, becameRfc }) => !search.named.includes(name) && (includeObsolete || !becameRfc))
    .map((draft) => {
      const title = stems(draft.title ?? '');
      const own = new Set([...title, ...stems(draft.name)]);
      const covered = share(sought, (term) => own.has(term));
      const score =
        covered +
        WORTH.title * share(title, (term) => sought.includes(term)) +
        WORTH.active * Number(draft.state === 'Active') +
        WORTH.adopted * Number(/^draft-i(?:etf|rtf|ab)-/.test(draft.name));
      return { ...draft, covered, score };
    })
    .filter(({ covered }) => covered >= MIN_COVERED)
    .sort((a, b) => b.score - a.score);
  return { named, matches };
}
