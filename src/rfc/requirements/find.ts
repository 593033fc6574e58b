/** Finds every BCP 14 keyword in use, in document order. */
import type { Item, KeywordUse } from '../document';
import type { Block, List, Section } from '../model';
import { kebabCase } from '../sections';
import { splitSentences } from '../sentences';
import { findKeywords } from './keywords';

const MIN_BOILERPLATE_LEVELS = 5;

export function findKeywordUses(sections: Section[]): KeywordUse[] {
  const uses: KeywordUse[] = [];
  const counts = new Map<string, number>();
  sections.forEach((section, sectionIndex) => {
    const name = section.number ?? kebabCase(section.title);
    const walk = (blocks: Block[], leadIns: string[], term?: string): void => {
      let leadIn: string | undefined;
      blocks.forEach((block, index) => {
        if (block.type === 'aside') walk(block.blocks, leadIns, term);
        if (block.type === 'list') {
          const inner = leadIn ? [...leadIns, leadIn] : leadIns;
          for (const item of block.items) walk(item.blocks, inner, item.term?.replace(/:$/, '') ?? term);
        }
        leadIn = undefined;
        if (block.type !== 'text') return;
        const sentences = splitSentences(block.text);
        if (block.text.endsWith(':')) leadIn = sentences.at(-1)?.text;
        if (new Set(findKeywords(block.text).map(({ level }) => level)).size >= MIN_BOILERPLATE_LEVELS)
          return;
        const next = blocks[index + 1];
        for (const { text } of sentences) {
          for (const { level, start, end, ambiguous } of findKeywords(text)) {
            counts.set(name, (counts.get(name) ?? 0) + 1);
            uses.push({
              id: `R-${name}-${counts.get(name)}`,
              level,
              text,
              sectionIndex,
              fullContext: block.text,
              keywordSpan: [start, end],
              ...(term && { term }),
              ...(leadIns.length > 0 && { leadIns }),
              ...(text === leadIn && next?.type === 'list' && { items: itemsOf(next) }),
              ...(ambiguous && { ambiguous }),
            });
          }
        }
      });
    };
    walk(section.blocks, []);
  });
  return uses;
}

function itemsOf(list: List): Item[] {
  return list.items.map(({ term, blocks }) => {
    const text = [term, ...blocks.map((block) => block.type === 'text' && block.text)]
      .filter(Boolean)
      .join(' ');
    const items = blocks.flatMap((block) => (block.type === 'list' ? itemsOf(block) : []));
    return { text, ...(items.length > 0 && { items }) };
  });
}
