/** The registries of IANA that a document links to. */
import { passages } from '../document/blocks';
import type { ParsedRfc } from '../document/model';
import { derived } from '../support/derived';

/** `<https://www.iana.org/assignments/http-fields/>`; a line may have ended after the slash. */
const LINK = /iana\.org\/ ?assignments\/ ?(\w{1,60}(?:-\w{1,60}){0,10})/g;

export const linkedRegistries = derived(({ sections }: ParsedRfc): string[] => {
  const ids = new Set<string>();
  for (const text of passages(sections.flatMap(({ blocks }) => blocks))) {
    for (const [, id = ''] of text.includes('iana.org') ? text.matchAll(LINK) : []) ids.add(id);
  }
  return [...ids];
});
