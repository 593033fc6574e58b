/** For the rare text that no reply could hold. The mark shows that it goes on. */
export function shorten(text: string, maxCharacters: number): string {
  return text.length > maxCharacters ? `${text.slice(0, maxCharacters).toWellFormed()} […]` : text;
}

/** What ends a list of which only the first are named: " and 3 more", or nothing. */
export function andMore(all: unknown[], named: number): string {
  return all.length > named ? ` and ${all.length - named} more` : '';
}
