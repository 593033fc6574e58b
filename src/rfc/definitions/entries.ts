/** Definitions that layout marks: definition lists, and the ways in which glossaries are set. */
import { allBlocks, oneLine, passages } from '../document/blocks';
import type { Unit } from '../document/units';
import type { Block, List, Section, Table } from '../document/model';
import { derived } from '../support/derived';
import { areCounters, isForm, isFormBox } from './forms';
import { type DefinitionCandidate, namesOf } from './names';

/** A printed term and what stands under or beside it. */
interface GlossaryEntry {
  term: string;
  blocks: Block[];
}

/** "This document uses the following terms:", "The abbreviations below are used" */
const ANNOUNCES_TERMS =
  /\b(?:following|these) (?:\w+ ){0,2}(?:terms|terminology|definitions|abbreviations|acronyms)\b/i;
/** "The fields are defined as follows:", "... have the following meanings:", "where:" */
const ANNOUNCES_MEANINGS = /\b(?:defin\w+|meanings?|fields|variables|parameters|states|roles|flags|where)\b/i;
/** The entries after these are cases or topics: what stands under them does not say what they mean. */
const ANNOUNCES_TOPICS =
  /(?:\bdepending on [^.]*|\brequires the following[^.]*|\b(?:following|these|several|two|three|four) (?:\w+ )?(?:cases|situations|requirements|goals|objectives|issues|problems|reasons|steps|(?:dis)?advantages|benefits|differences|changes|considerations|concerns|questions)\b[^.]*):$/;
/** "term: text", "term - text", "term -- text", "term = text" */
const RUN_IN = /^(.{1,100}?)(?::| ?--| [-–—]|—| =(?<=^\S+ =)) (?=\S)/;
/** "SND.UNA   send unacknowledged", "SND.UNA - send unacknowledged": a row of a glossary set in columns, or a term over its text. */
const COLUMNS = /^(\S.{0,50}?)(?::? {2,40}(?:[-=:]{1,2} )?|: | [-=]{1,2} |:?\n ) {0,40}(?=[\w"(])/;
const TERM_COLUMN = /^(?:terms?|acronyms?|abbreviations?|notation|symbols?)\b/i;
/** "Source Port: 16 bits": the size belongs to the definition. */
const AFTER_COLON = /^([^:]{1,80}): (\S.*)$/;
/** How much of the end of a paragraph is read as the lead-in of what follows. */
const LEAD_IN_LENGTH = 200;
const MAX_BARE_TERM_LENGTH = 60;
/** "n", "R", "sl": a symbol of one formula or figure. */
const SYMBOL = /^(?:\p{L}'?|[a-z]{2})$/u;
/** A narrow column of words can be read as a figure. */
const NARROW_COLUMN = /^(?:[\w,.()'"-]+(?:[ \n]|$)){1,30}$/;
const MAX_FIELD_WORDS = 5;
/** "In this section, ...", "for the purposes of this appendix", but not "is described in this section". */
export const LIMITED_TO_SECTION =
  /(?:\b(?:In|Within|Throughout)|\bused (?:only )?(?:in|within|throughout)|\b(?:[Ff]or|in) the (?:purposes?|rest|remainder|context) of) this (?:(?:sub)?section|appendix|example|algorithm)\b(?!,? (?:we )?(?:define|introduce|list|provide|describe))/;

export function entryDefinitions(
  blocks: Block[],
  inGlossary: boolean,
  found: DefinitionCandidate[] = [],
): DefinitionCandidate[] {
  let glossary = inGlossary;
  let leadIn = '';
  blocks.forEach((block, at) => {
    const entries = entriesOf(blocks, at, glossary, leadIn);
    const { length } = found;
    const terms = entries.map(({ term }) => term);
    const isList = terms.length > 0 && !isForm(terms) && !areCounters(terms);
    if (isList && (glossary || !ANNOUNCES_TOPICS.test(leadIn))) {
      const isLimited = LIMITED_TO_SECTION.test(leadIn);
      for (const entry of entries.map(entryDefinition)) {
        if (!entry || !(glossary || isField(entry))) continue;
        entry.local = isLimited || (!glossary && SYMBOL.test(entry.term));
        found.push(entry);
      }
    }
    const definesNothing = found.length === length;
    if (block.type === 'list') {
      // Entries nest: the flags of a field, or groups of terms under headings.
      for (const item of block.items)
        entryDefinitions(item.blocks, glossary && !item.term && definesNothing, found);
    } else if (block.type === 'text' && definesNothing && at < blocks.length - 1) {
      leadIn = block.text.slice(-LEAD_IN_LENGTH);
      glossary ||= ANNOUNCES_TERMS.test(leadIn);
    }
  });
  return found;
}

/** Outside a glossary, text also hangs under headings ("An Example Procedure"), and code under its names. */
function isField({ term, definition }: DefinitionCandidate): boolean {
  const isHeading =
    /^(?:An?|The|THE|All) \w{2}| (?:for|during|into) /.test(term) ||
    term.split(/(?<!,) /).length > MAX_FIELD_WORDS;
  return !isHeading && /^.{0,40}[a-z]{2}/s.test(definition);
}

function entriesOf(blocks: Block[], at: number, glossary: boolean, leadIn: string): GlossaryEntry[] {
  const block = blocks[at];
  if (block?.type === 'list') return listEntries(block, glossary, leadIn);
  if (block?.type === 'table') return tableEntries(block, glossary);
  if (!glossary) return [];
  return block?.type === 'artwork' ? columnEntries(block.text) : paragraphEntry(blocks.slice(at, at + 2));
}

function listEntries({ items }: List, glossary: boolean, leadIn: string): GlossaryEntry[] {
  if (items.some(({ term }) => term)) return items.map(({ term = '', blocks }) => ({ term, blocks }));
  if (!glossary && !ANNOUNCES_MEANINGS.test(leadIn)) return [];
  const entries = items.flatMap(({ blocks }) => paragraphEntry(blocks));
  return glossary || entries.length * 2 > items.length ? entries : [];
}

/** The first block opens with a term, or is a bare term over the next. */
export function paragraphEntry([first, ...rest]: Block[]): GlossaryEntry[] {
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

function tableEntries({ header, rows }: Table, glossary: boolean): GlossaryEntry[] {
  const columns = header[0] ?? [];
  const isGlossary = TERM_COLUMN.test(columns[0] ?? '') || (glossary && rows[0]?.length === 2);
  if (!isGlossary) return [];
  const meaning = columns.findIndex((name) => /defin|meaning|descr|expan/i.test(name));
  return rows.map((row) => ({ term: row[0] ?? '', blocks: [paragraph(row[Math.max(1, meaning)] ?? '')] }));
}

/** Every line must be a row or the indented rest of one, so that drawings and grammars give nothing. */
function columnEntries(text: string): GlossaryEntry[] {
  if (/[-+|=_]{4}|::=|[{};]$| = .*[/*"]/m.test(text.slice(0, 2000))) return [];
  const rows = text.split(/\n(?=\S)/).map((lines) => COLUMNS.exec(lines));
  if (!rows.every((row) => row !== null)) return [];
  return rows.map(({ 0: start, 1: term = '', input }) => ({
    term,
    blocks: [paragraph(input.slice(start.length))],
  }));
}

function paragraph(text: string): Block {
  return { type: 'text', text: oneLine(text) };
}

export function entryDefinition({ term, blocks }: GlossaryEntry): DefinitionCandidate | undefined {
  const [, name = term, rest] = AFTER_COLON.exec(term) ?? [];
  const names = isFormBox(name) ? undefined : namesOf(name);
  const text = names && proseOf(blocks).replace(/^(?:[-–—:=]|--|Definition:) /, '');
  if (!text || !/\p{L}{2}/u.test(text)) return undefined;
  return { term: names.term, aliases: names.aliases, definition: rest ? `${rest}\n${text}` : text };
}

function isProse(block: Block): boolean {
  return (
    block.type === 'text' ||
    block.type === 'list' ||
    (block.type === 'artwork' && NARROW_COLUMN.test(block.text))
  );
}

/** Figures and tables are left out: on one line they cannot be read. A line with no stop ("16 bits") stays a line. */
function proseOf(blocks: Block[]): string {
  const lines = [...passages(blocks.filter(isProse))].map(oneLine);
  return lines.join('\n').replace(/([.:;,])\n/g, '$1 ');
}

const nextBlocks = derived(
  (section: Section) => new Map([...allBlocks(section.blocks)].map((block, at, all) => [block, all[at + 1]])),
);

/** A sentence, and if it ends in a colon, the paragraph or list that follows. */
export function withList({ text, section, block }: Unit): string {
  const next = text.endsWith(':') && block && nextBlocks(section).get(block);
  return next ? `${text} ${proseOf([next])}`.trim() : text.trim();
}
