/** For the rare text that no reply could hold. The mark shows that it goes on. */
export function shorten(text: string, maxCharacters: number): string {
  return text.length > maxCharacters ? `${text.slice(0, maxCharacters).toWellFormed()} […]` : text;
}
