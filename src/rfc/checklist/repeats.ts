/** The notes on a checklist's items, and how a page avoids saying one in full twice. */

/** An RFC's own asterisks are escaped, so this stands only before a note. */
const BEFORE_NOTE = ' — *';
const OPENING_WORDS = 6;

export function noteOf(name: string, text: string): string {
  return `${BEFORE_NOTE}${name}:* ${text}`;
}

/**
 * For the groups of one page, in turn. The notes that an item shares with the one above it are named, and words
 * that stand further up the page are cut to their opening.
 */
export function withoutRepeats(): (items: string[]) => string[] {
  let page = '';
  const abridged = (text: string): string => {
    const words = text.split(' ');
    return words.length > 2 * OPENING_WORDS && page.includes(text)
      ? `${words.slice(0, OPENING_WORDS).join(' ')} […]`
      : text;
  };
  return (items) => {
    let above: string[] = [];
    return items.map((item) => {
      const [line = '', ...below] = item.split('\n');
      const [rule = '', ...notes] = line.split(BEFORE_NOTE);
      const parts = notes.map((note) => ({
        isShared: above.includes(note),
        name: note.split(':* ', 1).join(),
        note,
      }));
      const shared = parts.filter(({ isShared }) => isShared).map(({ name }) => name);
      const own = parts.flatMap(({ isShared, name, note }) =>
        isShared ? [] : noteOf(name, abridged(note.slice(`${name}:* `.length))),
      );
      const list = below.map((each) => each.replace(/(?<=^ +- )(?!.*\]\(http).*/, abridged));
      above = notes;
      page += item;
      return [
        rule + own.join('') + (shared.length > 0 ? noteOf(shared.join(', '), 'as above') : ''),
        ...list,
      ].join('\n');
    });
  };
}
