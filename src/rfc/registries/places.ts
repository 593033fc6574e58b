/** A document's sections as lines of plain words, in which a registered name is looked for. */
import { allBlocks } from '../document/blocks';
import type { Document } from '../document/document';
import type { Block } from '../document/model';
import { ancestorsOf, titlePaths } from '../document/sections';
import { stems } from '../language/terms';
import { wordsIn } from '../language/tokens';
import { derived } from '../support/derived';

const NO_DEFINITIONS =
  /references$|acknowledg|^changes? (?:from|since|log)|^(?:index|abstract|front matter)$|^status of|copyright|^author|\bexamples?\b/i;
const ABOUT_IANA = /\bIANA\b|\bregistr(?:y|ies|ations?)\b/i;
const POINTER = /\b(?:Section|Appendix) ((?:\d{1,3}|[A-Z])(?:\.\d{1,3}){0,6})\b(?![\d.]{0,9} of (?!this))/;
const MAX_ANSWER_CHARACTERS = 80;

export interface Line {
  kind: 'term' | 'row' | 'text' | 'code';
  words: string;
  /** The few words that follow a term. */
  answer?: string;
  /** The section that a row points to. */
  pointer?: string;
}

export interface Place {
  index: number;
  /** The indexes of the sections around it, outermost first. */
  ancestors: number[];
  number?: string;
  title: string;
  titleTerms: string[];
  /** The identifiers in its title, such as PRIORITY_UPDATE. */
  compounds: string[];
  /** The terms of its title and of those above it. */
  path: Set<string>;
  isAboutIana: boolean;
  lines: Line[];
}

/** With a space at each end, so that `includes` finds whole words. */
export function spaced(text: string): string {
  return ` ${wordsIn(text).join(' ')} `;
}

function linesOf(block: Block): Line[] {
  if (block.type === 'text') return [{ kind: 'text', words: spaced(block.text) }];
  if (block.type === 'aside') return [];
  if (block.type === 'list') {
    return block.items.flatMap(({ term, blocks: [first] }): Line[] => {
      // "Subtype name:  json" is one line of a form.
      const answer =
        first?.type === 'text' && first.text.length <= MAX_ANSWER_CHARACTERS ? first.text : undefined;
      return term ? [{ kind: 'term', words: spaced(term), answer: answer && spaced(answer) }] : [];
    });
  }
  if (block.type !== 'table')
    return block.text.split('\n').map((line) => ({ kind: 'code', words: spaced(line) }));
  const column =
    block.header.at(-1)?.findIndex((heading) => /^(?:section|ref|spec|defin)/i.test(heading)) ?? -1;
  return block.rows.map((row) => {
    const cell = row[column] ?? '';
    const isElsewhere = /RFC ?\d|\[/.test(cell);
    const pointer = /^\d{1,2}(?:\.\d{1,3})*$/.test(cell) ? cell : POINTER.exec(row.join(' '))?.[1];
    return {
      kind: 'row',
      words: spaced(row.join(' ')),
      pointer: isElsewhere && !POINTER.test(cell) ? undefined : pointer,
    };
  });
}

export const placesOf = derived(({ sections }: Document): Place[] =>
  titlePaths(sections).flatMap((titles, index) => {
    const { number, title = '', blocks = [] } = sections[index] ?? {};
    if (titles.some((each) => NO_DEFINITIONS.test(each))) return [];
    return {
      ...{ index, number, ancestors: ancestorsOf(sections, index) },
      title: spaced(title),
      titleTerms: stems(title),
      compounds: title.split(' ').flatMap((word) => (/\w[_-]\w/.test(word) ? spaced(word) : [])),
      path: new Set(stems(titles.join(' '))),
      isAboutIana: titles.some((each) => ABOUT_IANA.test(each)),
      lines: [...allBlocks(blocks)].flatMap(linesOf),
    };
  }),
);
