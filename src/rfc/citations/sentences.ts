/** Everything that a section says, in the units that a citation or a comparison quotes. */
import { allBlocks, oneLine } from '../document/blocks';
import type { Block, Section } from '../document/model';
import { splitSentences } from '../language/sentences';

/** "; the first MUST", "-- MUST be", "# MUST", " * MUST": the marks that repeat on each line of a comment. */
const COMMENT_MARK = /^[ \t]*(?:;+|--|#+|\/\/|\*{1,3}|%)(?= |$)/gm;
/** On every line it is a margin; on some, the "or" of a grammar. */
const BAR = /^[ \t]*\|(?= |$)/gm;

/** Sentences, terms, table rows and the stanzas of figures, in document order. */
export function sentencesOf(section: Section): string[] {
  return [...blockTexts(section.blocks)].flatMap(split);
}

/** The comments in a section's code and figures, as they read without their marks. */
export function commentsOf(section: Section): string[] {
  return [...allBlocks(section.blocks)]
    .flatMap((block) => (block.type === 'sourcecode' || block.type === 'artwork' ? stanzas(block.text) : []))
    .flatMap((stanza) => {
      const hasMargin = stanza.match(BAR)?.length === stanza.split('\n').length;
      const bare = stanza.replace(hasMargin ? BAR : COMMENT_MARK, '');
      return bare === stanza ? [] : split(bare);
    });
}

/** The rows of a section's tables as they are printed, so that a bar can be quoted only between two cells. */
export function drawnRowsOf(section: Section): string[] {
  return [...allBlocks(section.blocks)]
    .flatMap((block) => (block.type === 'table' ? [...block.header, ...block.rows] : []))
    .map((row) => oneLine(`| ${row.join(' | ')} |`));
}

/** The sentences of a section's notes, which are printed behind a gutter of bars. */
export function notesOf(section: Section): string[] {
  return [...allBlocks(section.blocks)]
    .flatMap((block) => (block.type === 'aside' ? [...blockTexts(block.blocks)] : []))
    .flatMap(split);
}

function* blockTexts(blocks: Block[]): Generator<string> {
  for (const block of blocks) {
    if (block.type === 'text') yield block.text;
    else if (block.type === 'aside') yield* blockTexts(block.blocks);
    else if (block.type === 'list') {
      for (const { marker = '', term = '', blocks: content } of block.items) {
        // "Step 1:" and "REQ-13:" are part of the text; bullets and bare counters are not.
        yield* [/[A-Z]\p{L}{2}/u.test(marker) ? marker : '', term, ...blockTexts(content)];
      }
    } else {
      if (block.type === 'table') yield* [...block.header, ...block.rows].map((row) => row.join(' '));
      else yield* stanzas(block.text);
      yield block.caption ?? '';
    }
  }
}

function stanzas(text: string): string[] {
  return text.split('\n\n');
}

function split(text: string): string[] {
  return splitSentences(oneLine(text)).map((sentence) => sentence.text);
}
