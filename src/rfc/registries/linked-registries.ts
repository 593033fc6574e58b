/** The registries of IANA that a document links to. */
import type { ParsedRfc } from '../document/model';
import { unitsOf } from '../document/units';
import { derived } from '../support/derived';

/** `<https://www.iana.org/assignments/http-fields/>`; a line may have ended after the slash. */
const LINK = /iana\.org\/ ?assignments\/ ?(\w{1,60}(?:-\w{1,60}){0,10})/g;

export const linkedRegistries = derived(({ sections }: ParsedRfc): string[] => {
  const ids = new Set<string>();
  for (const { text } of sections.flatMap(unitsOf)) {
    for (const [, id = ''] of text.includes('iana.org') ? text.matchAll(LINK) : []) ids.add(id);
  }
  return [...ids];
});
