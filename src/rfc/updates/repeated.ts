/** A later RFC often replaces a sentence for the sake of its second half, and says the first half again. */
import { splitSentences } from '../language/sentences';
import { letters, wordingOf } from '../language/wording';

/** Where a clause ends, unless what follows may narrow it: ", but only if the version is 2". */
const CLAUSE_END =
  /(?:[,;]? (?:and|but) |; |\.$)(?!.*\b(?:if|whe[nr]\w*|while|unless|except|until|only|provided|long as)\b)/gi;

/** The clauses that open an old sentence, and word for word one of the later text too. Empty if there are none. */
export function repeatedOpening(old: string, later: string): string {
  const [, from, to = ''] = /\bchange (\d{1,12}) to (\d{1,12})\b/i.exec(later) ?? [];
  const now = from ? old.replace(new RegExp(String.raw`\b${from}\b`), to) : later;
  // A whole sentence is said again only to name it, or because what stands around it changes.
  if (letters(now).includes(letters(old))) return '';
  const openingsOf = (text: string): string[] =>
    [...text.matchAll(CLAUSE_END)].map(({ index }) => text.slice(0, index));
  const sentences = now.split(/\n| \[…\] /).flatMap((part) => splitSentences(part));
  const repeated = sentences.flatMap(({ text }) => openingsOf(text).map(wordingOf));
  return openingsOf(old).findLast((opening) => repeated.includes(wordingOf(opening))) ?? '';
}
