/** Reads the lines of one section as blocks: paragraphs, lists, tables, asides, code and artwork. */
import type { Block, List, Paragraph } from '../../../document/model';
import { endsSentence, isFull, leftMargin, type Line, restOf, runAt, runEnd } from '../lines';
import { unwrap, unwrapLines } from '../unwrap';
import { boxedTable, boxEnd, opensBox } from './boxed-tables';
import { enclosuresOf, longFiles, verbatimOf } from './code';
import { columnTableAt } from './column-tables';
import { type BlockRead, type BlockWithLines, keepUnsureAsPrinted, RULE_WORD } from './doubts';
import { itemBody, type ItemHead, markedItem, opening } from './items';
import { paragraphEnd, paragraphSample } from './paragraphs';
import { hasFunctionWord, isDrawn, isPlain, readsAsProse } from './prose';
import { termAt } from './terms';

/** The lines of a section, or of an item or an aside in it. */
interface BlockContext {
  lines: Line[];
  depth: number;
  /** False inside a file, whose comments are being read as prose. */
  takesFiles: boolean;
  enclosureEnd: (at: number) => number | undefined;
}

/** Deeper lists are read as paragraphs, which keeps the time linear. */
const MAX_NESTING = 10;
const MAX_CAPTION_LINES = 3;
const MAX_FLOATS = 3;
/** Sentences set further into a figure are one of its columns. */
const MAX_INSET = 4;
/** `Figure 1: Frame Layout`, `Table 3.`, `Fig. 2 - States`; not `Table 3 lists the codes.` */
const CAPTION = /^(?:Figure|FIGURE|Fig\.|Table|TABLE) +[A-Z]?[\d.-]{0,8}[\dA-Z][a-z]?(?:$|[.:]| +[-A-Z(])/;
/** `016  65 6d 65 6e 20 6f 66 20  emen of `: the ASCII beside a dump may read as prose. */
const DUMP_ROW = /^[\da-f]{3,8}:? {1,4}(?:[\da-f]{2} {1,2}){8}/i;
const BAR = /^\|(?: {2}|$)/;

/** A file begins a run of its own, so that no paragraph or item before it takes in its first lines. */
export function readBlocks(lines: Line[]): Block[] {
  const starts = [0, ...longFiles(lines).map(({ start }) => start)];
  return starts.flatMap((start, at) => readRun(lines.slice(start, starts[at + 1]), 0));
}

function readRun(lines: Line[], depth: number, takesFiles = true): Block[] {
  const scope: BlockContext = { lines, depth, takesFiles, enclosureEnd: enclosuresOf(lines, takesFiles) };
  const placed: BlockWithLines[] = [];
  /** The indentation of each paragraph that leads into the present block. */
  const leads: number[] = [];
  for (let at = 0; at < lines.length;) {
    const { block, end, isUnsure } =
      enclosedAt(scope, at) ??
      tableAt(lines, at) ??
      asideAt(scope, at) ??
      listAt(scope, at) ??
      paragraphAt(lines, at) ??
      figureAt(scope, at);
    if (block.type === 'text') {
      const indent = leftMargin(lines.slice(at, end));
      while ((leads.at(-1) ?? -1) >= indent) leads.pop();
      if (leads.length > 0) block.setIn = leads.length;
      if (/[:a-z,]/.test(block.text.slice(-1)) && hasFunctionWord(block.text)) leads.push(indent);
    }
    const lastPlaced = placed.at(-1);
    const last = lastPlaced?.block;
    const isAsSure = lastPlaced && lastPlaced.isUnsure === isUnsure;
    if (block.type === 'list' && last?.type === 'list' && isAsSure && styleOf(last) === styleOf(block)) {
      last.items.push(...block.items);
      lastPlaced.end = end;
    } else {
      placed.push({ block, start: at, end, isUnsure });
    }
    at = end;

    if (block.type === 'text' || block.type === 'list' || block.type === 'aside') continue;
    const caption = captionAt(lines, at);
    if (!caption) continue;
    block.caption = caption;
    at = runEnd(lines, at);
  }
  const blocks: Block[] = [];
  for (const block of keepUnsureAsPrinted(placed, lines))
    if (block.type !== 'text' || !rejoin(blocks, block)) blocks.push(block);
  return blocks;
}

/** Formatters float a captioned figure to the top of a page, even into the middle of a sentence. */
function rejoin(blocks: Block[], rest: Paragraph): boolean {
  // "where n is ..." explains the figure.
  if (!/^(?!where)[a-z]+[ ,.]/.test(rest.text)) return false;
  const recent = blocks.slice(-MAX_FLOATS - 1);
  const at = recent.findLastIndex((block) => !('caption' in block));
  const start = recent[at];
  if (start?.type !== 'text' || at === recent.length - 1 || endsSentence(start.text)) return false;
  start.text = unwrap([start.text, rest.text]);
  return true;
}

/** Another bullet starts another list. */
function styleOf({ style, items }: List): string | undefined {
  return style === 'bullet' ? items[0]?.marker : style;
}

function opensRun(lines: Line[], at: number): boolean {
  return at === 0 || lines[at]?.gap !== 0;
}

/** The comments of a C source, and the descriptions after a MACRO, are paragraphs that may state rules. */
function enclosedAt(scope: BlockContext, at: number): BlockRead | undefined {
  const { lines, depth, takesFiles, enclosureEnd } = scope;
  const end = enclosureEnd(at);
  if (!end) return undefined;
  const own = lines.slice(at, end);
  const block = verbatimOf(own, true);
  const isPart = !takesFiles || enclosuresOf(own, false)(0) === own.length;
  const parts = isPart || !RULE_WORD.test(block.text) ? [] : readRun(own, depth, false);
  const reading = parts.flatMap((part) => ('reading' in part && part.reading) || part);
  if (reading.some(({ type }) => type === 'text' || type === 'list')) block.reading = reading;
  return { block, end };
}

function tableAt(lines: Line[], at: number): BlockRead | undefined {
  if (!opensBox(lines[at])) return opensRun(lines, at) ? columnTableAt(lines, at) : undefined;
  const end = boxEnd(lines, at);
  const caption = captionAt(lines, end);
  // With more lines straight below it, the box is part of a drawing.
  if (lines[end]?.gap === 0 && !caption) return undefined;
  const block = boxedTable(lines.slice(at, end), /^table/i.test(caption ?? ''));
  return block && { block, end, isUnsure: !block.rows.flat().some(Boolean) };
}

function asideAt({ lines, depth, takesFiles }: BlockContext, at: number): BlockRead | undefined {
  const inner = depth < MAX_NESTING ? asideLines(lines, at) : undefined;
  if (!inner) return undefined;
  return { block: { type: 'aside', blocks: readRun(inner, depth + 1, takesFiles) }, end: runEnd(lines, at) };
}

/** `|  Note: ...`: the lines without their bar. */
function asideLines(lines: Line[], at: number): Line[] | undefined {
  if (!BAR.test(lines[at]?.text ?? '') || !opensRun(lines, at)) return undefined;
  const run = runAt(lines, at);
  if (!run.every((line) => BAR.test(line.text) && line.indent === run[0]?.indent)) return undefined;
  const inner = run
    .map((line, n) => Object.assign(restOf(line, 1), { gap: Number(run[n - 1]?.text === '|') }))
    .filter((line) => line.text);
  return inner[0] && !isDrawn(inner[0].text) ? inner : undefined;
}

function itemAt(lines: Line[], at: number): ItemHead | undefined {
  return markedItem(lines, at) ?? termAt(lines, at);
}

function listAt({ lines, depth, takesFiles }: BlockContext, at: number): BlockRead | undefined {
  const head = depth < MAX_NESTING ? itemAt(lines, at) : undefined;
  if (!head) return undefined;
  const { style, marker, term, isUnsure } = head;
  const { body, end } = itemBody(lines, head.at, head.rest);
  const blocks = readRun(body, depth + 1, takesFiles);
  return {
    block: { type: 'list', style, items: [marker ? { marker, blocks } : { term, blocks }] },
    end,
    isUnsure,
  };
}

/** Prose, or one plain line that stands alone: a label, a name, a value. */
function paragraphAt(lines: Line[], at: number): BlockRead | undefined {
  const sample = paragraphSample(lines, at);
  if (sample.slice(0, 2).some(({ text }) => DUMP_ROW.test(text))) return undefined;
  const isLabel = sample.length === 1 && isPlain(sample) && !isOverFigure(lines, at);
  if (!isLabel && !readsAsProse(sample)) return undefined;
  const end = paragraphEnd(lines, at, at + sample.length);
  return { block: { type: 'text', text: unwrapLines(lines.slice(at, end)) }, end };
}

/** A label straight over a drawing, or set in over it, is part of that drawing. */
function isOverFigure(lines: Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !next || endsSentence(line.text) || CAPTION.test(line.text)) return false;
  if (next.gap > 0) return line.indent > next.indent && isDrawn(next.text) && !opensBox(next);
  return !readsAsProse(paragraphSample(lines, at + 1)) && !itemAt(lines, at + 1);
}

/** Runs of lines that are no prose make one figure, up to the next thing that is something else. */
function figureAt(scope: BlockContext, start: number): BlockRead {
  const { lines } = scope;
  let margin = lines[start]?.indent ?? 0;
  let end = start + 1;
  for (let line = lines[end]; line; line = lines[++end]) {
    if (line.gap > 0 ? endsFigure(scope, end, line.indent - margin) : resumesProse(lines, end)) break;
    margin = Math.min(margin, line.indent);
  }
  return { block: verbatimOf(lines.slice(start, end)), end };
}

/** `inset`: how far the line is set in from the figure's left edge. Labels in a figure look like terms. */
function endsFigure({ lines, enclosureEnd }: BlockContext, at: number, inset: number): boolean {
  const sample = paragraphSample(lines, at);
  if (readsAsProse(sample) || captionAt(lines, at) || enclosureEnd(at)) return true;
  if (tableAt(lines, at) || asideLines(lines, at)) return true;
  const item = itemAt(lines, at);
  if (item)
    return inset <= 0 || item.marker !== undefined || readsAsProse(opening(lines, item.at, item.rest));
  return inset < 0 && sample.length === 1 && isPlain(sample);
}

/** Sentences straight under a figure, with no blank line between. */
function resumesProse(lines: Line[], at: number): boolean {
  const [before, line] = [lines[at - 1], lines[at]];
  if (!before || !line || !isFull(line) || !/^[A-Z][a-z ]/.test(line.text)) return false;
  if (line.indent >= before.indent && isPlain([before])) return false;

  const sample = paragraphSample(lines, at);
  const isSetIn = line.indent - before.indent > MAX_INSET;
  return !isSetIn && isPlain(sample) && readsAsProse(sample) && endsSentence(sample.at(-1)?.text ?? '');
}

function captionAt(lines: Line[], at: number): string | undefined {
  if (!CAPTION.test(lines[at]?.text ?? '')) return undefined;
  const run = runAt(lines, at, MAX_CAPTION_LINES + 1);
  return run.length > MAX_CAPTION_LINES ? undefined : unwrapLines(run);
}
