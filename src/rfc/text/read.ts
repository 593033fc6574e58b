/** Reads an RFC's plain text into the shared model. */
import { oneLine } from '../blocks';
import type { Block, ParsedRfc, Section } from '../model';

const PAGE_BREAK = /\n[^\n]{0,80}\[Page \d+\] *\n\s{0,20}\f\s{0,20}(?:RFC[^\n]*\n)?/;
const HEADING = /^(?:Appendix )?(\d+(?:\.\d+)*|[A-Z](?:\.\d+)*(?=[. ] ))\.? +(\S.*)$/s;

export function readText(source: string): ParsedRfc {
  const pages = source.split(PAGE_BREAK).map((page) => page.replace(/^\n+/, '').trimEnd());
  const text = pages.reduce((all, page) => all + (/[.:]/.test(all.slice(-1)) ? '\n\n' : '\n') + page);
  let section: Section = { title: 'Front Matter', depth: 1, blocks: [] };
  const sections = [section];
  for (const chunk of text.split(/\n{2,}/).filter((lines) => lines.trim())) {
    const heading = HEADING.exec(chunk);
    if (heading?.[1] && heading[2]) {
      const depth = Math.min(heading[1].split('.').length, section.depth + 1);
      sections.push((section = { number: heading[1], title: oneLine(heading[2]), depth, blocks: [] }));
    } else if (/^\S[^\n]*$/.test(chunk)) {
      sections.push((section = { title: oneLine(chunk), depth: 1, blocks: [] }));
    } else {
      section.blocks.push(blockOf(chunk));
    }
  }
  const kept = sections.filter(({ title }) => title !== 'Table of Contents');
  return { front: {}, sections: kept, references: [] };
}

function blockOf(chunk: string): Block {
  if (/\+[-=]|::=|\|/.test(chunk)) return { type: 'artwork', text: chunk };
  return { type: 'text', text: oneLine(chunk.replace(/(?<=\w[-/])\n */g, '')) };
}
