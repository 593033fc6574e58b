/** Headings and blocks as GitHub-flavoured Markdown. */
import type { Block, List, ListItem, Section, Table, Verbatim } from '../document/model';
import { escapeInline, escapeMarkdown } from '../document/escape-markdown';

const DEEPEST_HEADING = 6;
const SHORTEST_FENCE = 3;
/** "3.", "3)", "3": a counter that Markdown can keep. */
const COUNTER = /^(\d{1,8})[.)]?$/;

export function renderHeading(section: Section, level: number): string {
  const text = escapeInline(section.number ? `${section.number}. ${section.title}` : section.title);
  // "## Rule #" would lose its last character.
  return `${'#'.repeat(Math.min(level, DEEPEST_HEADING))} ${text.replace(/#$/, '\\#')}`;
}

/** `before` is the block that it follows, if any. */
export function renderBlock(block: Block, before?: Block): string {
  switch (block.type) {
    case 'text':
      return escapeMarkdown(block.text);
    case 'list':
      return renderList(block, before);
    case 'aside':
      return renderBlocks(block.blocks).replace(/^(?=(.?))/gm, (_, first) => (first ? '> ' : '>'));
    case 'table':
      return withCaption(renderTable(block), block.caption);
    default:
      return withCaption(renderVerbatim(block), block.caption);
  }
}

function renderBlocks(blocks: Block[]): string {
  return paragraphs(blocks.map((block, at) => renderBlock(block, blocks[at - 1])));
}

export function paragraphs(parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function withCaption(figure: string, caption = ''): string {
  return paragraphs([figure, escapeMarkdown(caption)]);
}

/** The fence is longer than any run of backticks in the text, so nothing in it can close the fence. */
function renderVerbatim({ text, language = '' }: Verbatim): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(Math.max(SHORTEST_FENCE, longestRun + 1));
  return `${fence}${/^[\w.+-]{1,40}/.exec(language)?.[0] ?? ''}\n${text}\n${fence}`;
}

/** Markdown has exactly one header row: further ones become rows in bold, and a missing one is left blank. */
function renderTable({ header, rows }: Table): string {
  const columns = header[0] ?? rows[0]?.map(() => '') ?? [];
  if (columns.length === 0) return '';
  return [
    columns.map(escapeInline),
    columns.map(() => '---'),
    ...header.slice(1).map((row) => row.map(bold)),
    ...rows.map((row) => row.map(escapeInline)),
  ]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

function bold(text: string): string {
  const escaped = escapeInline(text);
  return escaped && `**${escaped}**`;
}

/**
 * Text refers to steps by their counters, and Markdown renumbers a list that skips or follows another.
 * Those lists, and ones counted "(a)" or "REQ-13:", become bullets that begin with the printed counter.
 */
function renderList(list: List, before?: Block): string {
  const numbered = countsByOne(list) && !(before?.type === 'list' && countsByOne(before));
  const items = list.items.map((item) => {
    const marker = item.marker ?? '';
    if (numbered) return renderItem(marker.replace(/\d$/, '$&.'), '', item);
    return renderItem('-', list.style === 'bullet' ? '' : marker, item);
  });
  return items.join(items.some((item) => item.includes('\n')) ? '\n\n' : '\n');
}

function countsByOne({ items }: List): boolean {
  const counters = items.map((item) => Number(COUNTER.exec(item.marker ?? '')?.[1]));
  return counters.every((counter, at) => counter - at === counters[0]);
}

function renderItem(bullet: string, counter: string, { term = '', blocks }: ListItem): string {
  const lead = [escapeMarkdown(counter), bold(term)].filter(Boolean).join(' ');
  const body = renderBlocks(blocks);
  const content = lead && blocks[0]?.type === 'text' ? `${lead} ${body}` : paragraphs([lead, body]);
  return `${bullet} ${content.replace(/\n(?=[^\n])/g, `\n${' '.repeat(bullet.length + 1)}`)}`;
}
