/** Definitions that layout marks: definition lists, and the ways in which glossaries are set. */
import { oneLine, passages } from '../blocks';
import type { Block, List, Section, Table } from '../model';
import { LIMITED_TO_SECTION, type Candidate } from './candidate';
import { areCounters, isForm, isFormBox } from './forms';
import { namesOf } from './names';

/** A printed term and what stands under or beside it. */
interface Entry {
  term: string;
  blocks: Block[];
}

/** "This document uses the following terms:", "The abbreviations below are used" */
const ANNOUNCES_TERMS =
  /\b(?:following|these) (?:\w+ ){0,2}(?:terms|terminology|definitions|abbreviations|acronyms)\b/i;
/** "The fields are defined as follows:", "... have the following meanings:", "where:" */
const ANNOUNCES_MEANINGS = /\b(?:defin\w+|meanings?|fields|variables|parameters|states|roles|flags|where)\b/i;
/** "where:" after a formula or a figure names its symbols. */
const EXPLAINS_SYMBOLS = /(?:^|[.,] )where:?$/i;
/** "term: text", "term - text", "term -- text", "term = text" */
const RUN_IN = /^(.{1,100}?)(?::| ?--| [-–—=]|—) (?=\S)/;
/** "SND.UNA   send unacknowledged", "SND.UNA - send unacknowledged": a row of a glossary set in columns. */
const COLUMNS = /^(\S.{0,50}?)(?::? {2,40}(?:[-=:]{1,2} )?|: | [-=]{1,2} ) {0,40}(?=[\w"(])/;
const ABOUT_THE_DOCUMENT =
  /^(?:We|In|See|For|Throughout|The (?:key ?words|following|reader)|This (?:document|section|memo|specification))\b/;
const TERM_COLUMN = /^(?:terms?|acronyms?|abbreviations?|notation|symbols?)\b/i;
/** "Source Port: 16 bits": the size belongs to the definition. */
const SIZE_AFTER_TERM = /^([^:]{1,80}): (\S.*)$/;
/** How much of the end of a paragraph is read as the lead-in of what follows. */
const LEAD_IN_LENGTH = 200;
const MAX_BARE_TERM_LENGTH = 60;

export function entryDefinitions(blocks: Block[], inGlossary: boolean): Candidate[] {
  const found: Candidate[][] = [];
  let glossary = inGlossary;
  let leadIn = '';
  blocks.forEach((block, at) => {
    const entries = entriesOf(blocks, at, glossary, leadIn);
    const local = EXPLAINS_SYMBOLS.test(leadIn) || LIMITED_TO_SECTION.test(leadIn);
    const terms = entries.map(({ term }) => term);
    const defined =
      isForm(terms) || areCounters(terms) ? [] : entries.flatMap((entry) => define(entry, local));
    found.push(defined);
    if (block.type === 'list') {
      // Entries nest: the flags of a field, or groups of terms under headings.
      for (const item of block.items)
        found.push(entryDefinitions(item.blocks, glossary && !item.term && !defined[0]));
    } else if (block.type === 'text' && defined.length === 0) {
      leadIn = block.text.slice(-LEAD_IN_LENGTH);
      glossary ||= ANNOUNCES_TERMS.test(leadIn);
    }
  });
  return found.flat();
}

/**
 * A glossary with a subsection for each term: "3.17 Throughput", then "Definition: The maximum rate ...".
 * Without that label, only a subsection of one paragraph that defines nothing else is taken for an entry.
 */
export function headedDefinition({ title, blocks }: Section, definesOthers: boolean): Candidate[] {
  const [first, ...rest] = blocks;
  const item = first?.type === 'list' ? first.items[0] : paragraphEntry(blocks.slice(0, 2))[0];
  if (item && /^Definition:?$/i.test(item.term ?? ''))
    return define({ term: title, blocks: item.blocks }, false);
  const isEntry = first?.type === 'text' && rest.length === 0 && !ABOUT_THE_DOCUMENT.test(first.text);
  return isEntry && !definesOthers ? define({ term: title, blocks }, false) : [];
}

function entriesOf(blocks: Block[], at: number, glossary: boolean, leadIn: string): Entry[] {
  const block = blocks[at];
  switch (block?.type) {
    case 'list':
      return listEntries(block, glossary, leadIn);
    case 'table':
      return tableEntries(block, glossary);
    case 'artwork':
      return glossary || EXPLAINS_SYMBOLS.test(leadIn) ? columnEntries(block.text) : [];
    case 'text':
      return glossary ? paragraphEntry(blocks.slice(at, at + 2)) : [];
    default:
      return [];
  }
}

function listEntries({ items }: List, glossary: boolean, leadIn: string): Entry[] {
  if (items.some(({ term }) => term)) {
    // Terms stacked over one text share it.
    return items.map(({ term = '', blocks }, at) => ({
      term,
      blocks: blocks.length > 0 || !glossary ? blocks : (items[at + 1]?.blocks ?? []),
    }));
  }
  if (!glossary && !ANNOUNCES_MEANINGS.test(leadIn)) return [];
  const entries = items.flatMap(({ blocks }) => paragraphEntry(blocks));
  return glossary || entries.length * 2 > items.length ? entries : [];
}

/** The first block opens with a term, or is a bare term over the next. */
function paragraphEntry([first, ...rest]: Block[]): Entry[] {
  if (first?.type !== 'text') return [];
  const runIn = RUN_IN.exec(first.text);
  if (runIn?.[1]) return [{ term: runIn[1], blocks: [paragraph(first.text.slice(runIn[0].length))] }];
  const next = rest[0];
  const explained = next?.type === 'text' && !isBare(next.text) && !RUN_IN.test(next.text.slice(0, 30));
  return isBare(first.text) && explained ? [{ term: first.text, blocks: rest }] : [];
}

function isBare(text: string): boolean {
  return text.length <= MAX_BARE_TERM_LENGTH && !/[.;,]$/.test(text);
}

function tableEntries({ header, rows }: Table, glossary: boolean): Entry[] {
  const columns = header[0] ?? [];
  const isGlossary = TERM_COLUMN.test(columns[0] ?? '') || (glossary && rows[0]?.length === 2);
  if (!isGlossary) return [];
  const meaning = columns.findIndex((name) => /defin|meaning|descr|expan/i.test(name));
  return rows.map((row) => ({ term: row[0] ?? '', blocks: [paragraph(row[Math.max(1, meaning)] ?? '')] }));
}

/** Every line must be a row or the indented rest of one, so that drawings and grammars give nothing. */
function columnEntries(text: string): Entry[] {
  if (/[-+|=_]{4}|::=|[{};]$| = .*[/*"]/m.test(text.slice(0, 2000))) return [];
  const rows = text.split(/\n(?=\S)/).map((lines) => ({ lines, start: COLUMNS.exec(lines) }));
  if (!rows.every(({ start }) => start)) return [];
  return rows.map(({ lines, start }) => ({
    term: start?.[1] ?? '',
    blocks: [paragraph(lines.slice(start?.[0].length))],
  }));
}

function paragraph(text: string): Block {
  return { type: 'text', text: oneLine(text) };
}

function define({ term, blocks }: Entry, local: boolean): Candidate[] {
  const [, name = term, size] = SIZE_AFTER_TERM.exec(term) ?? [];
  const names = isFormBox(name) ? undefined : namesOf(name);
  const text = names && proseOf(blocks).replace(/^(?:[-–—:=]|--) /, '');
  if (!names || !text || !/\p{L}{2}/u.test(text)) return [];
  return [{ ...names, definition: size ? `${size}\n${text}` : text, local }];
}

/** Figures and tables are left out: on one line they cannot be read. A line with no stop ("16 bits") stays a line. */
export function proseOf(blocks: Block[]): string {
  const lines = [...passages(blocks.filter(({ type }) => type === 'text' || type === 'list'))];
  return lines.join('\n').replace(/(?<=[.:;,])\n/g, ' ');
}
