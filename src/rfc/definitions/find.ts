/** The terms that a document defines. */
import { allBlocks, oneLine, passages } from '../blocks';
import type { Definition } from '../document';
import type { Section } from '../model';
import { findUses } from './usage';

export function findDefinitions(sections: Section[]): Definition[] {
  const found = sections.flatMap((section, sectionIndex) =>
    [...allBlocks(section.blocks)]
      .flatMap((block) => (block.type === 'list' ? block.items : []))
      .map((item) => ({
        term: item.term?.replace(/ ?:$/, '') ?? '',
        definition: item.term ? oneLine([...passages(item.blocks)].join(' ')) : '',
        sectionIndex,
      }))
      .filter(({ term, definition }) => term && definition),
  );
  const usesOf = findUses(
    sections,
    found.map(({ term }) => term),
  );
  return found.map((entry) => ({ ...entry, usedIn: [...new Set(usesOf(entry.term))] }));
}
