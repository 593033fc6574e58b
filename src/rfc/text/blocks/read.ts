/** Reads the lines of one section as blocks: paragraphs, lists, tables, asides, code and artwork. */
import type { Block, List, Table, Verbatim } from '../../model';
import { endsSentence, type Line, restOf, runAt, runEnd } from '../lines';
import { unwrap } from '../unwrap';
import { boxedTable } from './boxed-tables';
import { enclosuresOf, verbatimOf } from './code';
import { columnTableAt } from './column-tables';
import { itemAt, itemBody } from './items';
import { paragraphEnd } from './paragraphs';
import { isDrawn, isPlain, readsAsProse } from './prose';

interface Found {
  block: Block;
  end: number;
}

/** The lines of a section, or of an item or an aside in it. */
interface Scope {
  lines: Line[];
  depth: number;
  enclosureEnd: (at: number) => number | undefined;
}

/** Deeper lists are read as paragraphs, which keeps the time linear. */
const MAX_NESTING = 10;
const LOOKAHEAD = 40;
const MAX_CAPTION_LINES = 3;
/** `Figure 1: Frame Layout`, `Table 3.`, `Fig. 2 - States`; not `Table 3 lists the codes.` */
const CAPTION = /^(?:Figure|FIGURE|Fig\.|Table|TABLE) +[A-Z]?[\d.-]{0,8}[\dA-Z][a-z]?(?:$|[.:]| +[-A-Z(])/;
const BAR = /^\|(?: {2}|$)/;

export function readBlocks(lines: Line[], depth = 0): Block[] {
  const scope: Scope = { lines, depth, enclosureEnd: enclosuresOf(lines) };
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length;) {
    const found =
      structureAt(scope, at) ?? listAt(scope, at) ?? paragraphAt(lines, at) ?? figureAt(scope, at);
    const last = blocks.at(-1);
    const { block } = found;
    at = found.end;
    if (block.type === 'list' && last?.type === 'list' && continues(last, block))
      last.items.push(...block.items);
    else blocks.push(block);
    if (block.type === 'table' || block.type === 'artwork' || block.type === 'sourcecode')
      at = takeCaption(lines, at, block);
  }
  return blocks;
}

function continues(list: List, next: List): boolean {
  return (
    list.style === next.style && (list.style !== 'bullet' || list.items[0]?.marker === next.items[0]?.marker)
  );
}

function opensRun(lines: Line[], at: number): boolean {
  return at === 0 || lines[at]?.gap !== 0;
}

/** The blocks that their first lines give away. */
function structureAt(scope: Scope, at: number): Found | undefined {
  const { lines } = scope;
  const codeEnd = scope.enclosureEnd(at);
  if (codeEnd) return { block: verbatimOf(lines.slice(at, codeEnd)), end: codeEnd };
  if (!opensRun(lines, at)) return undefined;

  const run = runAt(lines, at);
  const end = at + run.length;
  const boxed = boxedTable(run, /^table/i.test(captionAt(lines, end) ?? ''));
  if (boxed) return { block: boxed, end };
  const aside = scope.depth < MAX_NESTING ? asideLines(run) : undefined;
  if (aside) return { block: { type: 'aside', blocks: readBlocks(aside, scope.depth + 1) }, end };
  const aligned = columnTableAt(lines, at);
  return aligned && { block: aligned.table, end: aligned.end };
}

/** `|  Note: ...`: the lines without their bar. */
function asideLines(run: Line[]): Line[] | undefined {
  if (!run.every((line) => BAR.test(line.text) && line.indent === run[0]?.indent)) return undefined;
  const inner = run
    .map((line, at) => ({ ...restOf(line, 1), gap: Number(run[at - 1]?.text === '|') }))
    .filter((line) => line.text);
  return inner[0] && !isDrawn(inner[0].text) ? inner : undefined;
}

function listAt({ lines, depth }: Scope, at: number): Found | undefined {
  const head = depth < MAX_NESTING ? itemAt(lines, at) : undefined;
  if (!head) return undefined;
  const { style, rest, ...name } = head;
  const { body, end } = itemBody(lines, at, rest);
  return { block: { type: 'list', style, items: [{ ...name, blocks: readBlocks(body, depth + 1) }] }, end };
}

/** Prose, or one plain line that stands alone: a label, a name, a value. */
function paragraphAt(lines: Line[], at: number): Found | undefined {
  const sample = lines.slice(at, paragraphEnd(lines, at, LOOKAHEAD));
  const next = lines[at + 1];
  const isLabel =
    sample.length === 1 && isPlain(sample) && (at === 0 || next?.gap !== 0) && !isOverFigure(lines, at);
  if (!isLabel && !readsAsProse(sample)) return undefined;
  const end = paragraphEnd(lines, at);
  return { block: { type: 'text', text: unwrap(lines.slice(at, end).map((line) => line.text)) }, end };
}

/** A label set in from the text, with a drawing below it, is part of that drawing. */
function isOverFigure(lines: Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (!line || !next || endsSentence(line.text)) return false;
  return next.gap === 0
    ? !readsAsProse(runAt(lines, at + 1, LOOKAHEAD)) && !itemAt(lines, at + 1)
    : line.indent > next.indent && isDrawn(next.text) && !CAPTION.test(line.text);
}

/** Runs of lines that are no prose make one figure, up to the next thing that is something else. */
function figureAt(scope: Scope, start: number): Found {
  const { lines } = scope;
  const indent = lines[start]?.indent ?? 0;
  let end = start + 1;
  for (let line = lines[end]; line; line = lines[++end]) {
    if (line.gap > 0 ? endsFigure(scope, end, indent) : resumesProse(lines, end)) break;
  }
  return { block: verbatimOf(lines.slice(start, end)), end };
}

function endsFigure(scope: Scope, at: number, indent: number): boolean {
  const { lines } = scope;
  const sample = lines.slice(at, paragraphEnd(lines, at, LOOKAHEAD));
  if (captionAt(lines, at) || readsAsProse(sample) || structureAt({ ...scope, depth: MAX_NESTING }, at))
    return true;
  if (asideLines(runAt(lines, at, LOOKAHEAD)) || itemAt(lines, at)) return true;
  return (lines[at]?.indent ?? 0) < indent && sample.length === 1 && isPlain(sample);
}

/** Sentences straight under a figure, with no blank line between. */
function resumesProse(lines: Line[], at: number): boolean {
  const [before, line] = [lines[at - 1], lines[at]];
  if (!before || !line || line.indent >= before.indent || line.room >= 0 || !/^[A-Z][a-z ]/.test(line.text))
    return false;
  const sample = lines.slice(at, paragraphEnd(lines, at, LOOKAHEAD));
  return isPlain(sample) && readsAsProse(sample) && endsSentence(sample.at(-1)?.text ?? '');
}

function captionAt(lines: Line[], at: number): string | undefined {
  if (!CAPTION.test(lines[at]?.text ?? '')) return undefined;
  const run = runAt(lines, at, MAX_CAPTION_LINES + 1);
  return run.length > MAX_CAPTION_LINES ? undefined : unwrap(run.map((line) => line.text));
}

function takeCaption(lines: Line[], at: number, block: Table | Verbatim): number {
  const caption = captionAt(lines, at);
  if (!caption) return at;
  block.caption = caption;
  return runEnd(lines, at);
}
