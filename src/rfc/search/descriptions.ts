/** What one RFC calls those that it cites. Together these say what an RFC is known for. */
import { citedRfcs, indexTags } from '../references/citations';
import type { Document } from '../document/document';
import { unitsOf } from '../document/units';
import { isSearched } from './passages/cut';

/** "[RFC1918]", "[4]", "RFC 1918", or a run of them: "[RFC1034] [RFC1035]" */
const CITATION = /((?:(?:\[[^[\]]{1,100}\]|\bRFC[ -]?\d{1,5}\b),? ?){1,8})/;
const WORDS_BEFORE = 14;
const WORDS_AFTER = 8;
const MAX_CHARACTERS = 800;

/** "It uses private addresses [RFC1918] inside." gives 1918: "It uses private addresses inside." */
export function descriptionsIn({ id, sections, references }: Document): Map<number, string> {
  const tags = indexTags(references);
  const descriptions = new Map<number, string>();
  for (const { kind, text } of sections.filter(isSearched).flatMap((section) => unitsOf(section))) {
    if (kind !== 'sentence' || !(text.includes('[') || text.includes('RFC'))) continue;
    // Splitting leaves the citations at the odd places.
    const parts = text.split(CITATION);
    for (let place = 1; place < parts.length; place += 2) {
      const [before = '', citation = '', after = ''] = parts.slice(place - 1, place + 2);
      const words = [...before.split(' ').slice(-WORDS_BEFORE), ...after.split(' ', WORDS_AFTER)].join(' ');
      for (const rfc of new Set(citedRfcs(citation, tags))) {
        const known = descriptions.get(rfc) ?? '';
        if (rfc !== id.rfc) descriptions.set(rfc, `${known} ${words}`.slice(0, MAX_CHARACTERS));
      }
    }
  }
  return descriptions;
}
