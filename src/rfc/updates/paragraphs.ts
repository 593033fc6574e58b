/** A section as the row of paragraphs in which an update is written. */
import type { Block, Section } from '../document/model';
import { splitSentences } from '../language/sentences';
import { derived } from '../support/derived';

export interface Paragraph {
  /** A figure keeps its lines, and a table row has its cells between bars. */
  text: string;
  /** It stands behind bars, in a list, a table or a figure, apart from the running text. */
  isSetOff: boolean;
  isProse: boolean;
}

export const paragraphsOf = derived(({ blocks }: Section): Paragraph[] => [...walk(blocks, false)]);

function* walk(blocks: Block[], isSetOff: boolean): Generator<Paragraph> {
  const laidOut = (text: string): Paragraph => ({ text, isSetOff: true, isProse: false });
  for (const block of blocks) {
    if (block.type === 'text') yield { text: block.text, isSetOff, isProse: true };
    else if (block.type === 'aside') yield* walk(block.blocks, true);
    else if (block.type === 'table')
      yield* [...block.header, ...block.rows].map((row) => laidOut(row.join(' | ')));
    else if (block.type !== 'list') yield* block.text.split('\n\n').map(laidOut);
    else {
      for (const { term, blocks: content } of block.items) {
        if (term) yield laidOut(term);
        yield* walk(content, true);
      }
    }
  }
}

/** It names every subject of its RFC, and settles none. */
export function isSurvey({ title }: Section): boolean {
  return /^(?:abstract|introduction|overview|summary|scope|terminology|security considerations|conclusions?|(?:major )?(?:differences|changes))\b/i.test(
    title,
  );
}

export function sentencesIn(text: string): string[] {
  return splitSentences(text).map((sentence) => sentence.text);
}
