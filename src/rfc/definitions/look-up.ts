/** The definitions that a user's words ask for, best first. */
import { oneLine } from '../document/blocks';
import type { Definition, Document } from '../document/document';
import { singular } from '../language/clauses/words';
import { derived } from '../support/derived';
import { introductionOf } from './introduction';

/** Equal for "Proxies" and "proxy", "cookies" and "cookie", "URI reference" and "URI-reference". It is never shown. */
function keyOf(name: string): string {
  return singular(name.replace(/^(?:an?|the) |["“”]/g, '').replace(/[ _-]+/g, ' ')).replace(/ie$/, 'y');
}

const folded = derived(({ definitions }: Document) =>
  definitions.map((entry) => {
    const names = [entry.term, ...(entry.aliases ?? [])].map((name) => name.toLowerCase());
    return { entry, names, keys: names.map(keyOf), definition: entry.definition.toLowerCase() };
  }),
);

/**
 * The sentence that introduces the term, where it has no entry or is only some message's field; the exact term, an
 * exact alias, then either in the other number; names that hold the words; definitions that do.
 */
export function lookUpTerm(document: Document, written: string): Definition[] {
  const wanted = oneLine(written).toLowerCase();
  const key = keyOf(wanted);
  const ranks: Definition[][] = [[], [], [], [], []];
  for (const { entry, names, keys, definition } of folded(document)) {
    const holds = [
      names[0] === wanted,
      names.includes(wanted),
      keys.includes(key),
      names.some((name) => name.includes(wanted)) ||
        (key.length > 2 && keys.some((name) => ` ${name} `.includes(` ${key} `))),
      definition.includes(wanted),
    ];
    ranks[holds.indexOf(true)]?.push(entry);
  }
  const named = ranks.slice(0, 3).flat();
  // The "scope" parameter of one request is not what "scope" means.
  const introduction =
    named.every(({ isField }) => isField) && introductionOf(document, wanted, named.length > 0);
  const isNew = introduction && !named.some(({ sectionIndex }) => sectionIndex === introduction.sectionIndex);
  return [...(isNew ? [introduction] : []), ...named, ...ranks.slice(3).flat()];
}
