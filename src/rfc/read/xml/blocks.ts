/** Reads the content of a section, a list item or an aside into blocks. */
import { dedent } from '../../document/blocks';
import type { Block, List, ListItem, Verbatim } from '../../document/model';
import { attribute, child, children, type Element, textContent } from './dom';
import { personName, printNode, textOf, tidy, type Printer } from './inline';
import { readTable } from './table';

/** Children of a section that are not its own content. */
const NOT_CONTENT = new Set(['name', 'section', 'references', 'reference', 'referencegroup']);
const BULLET = '*';

/** <li>, <dd> and <blockquote> hold either running text or blocks, so any container may mix the two. */
export function readBlocks(container: Element, printer: Printer): Block[] {
  const blocks: Block[] = [];
  let running = '';
  const endParagraph = (): void => {
    const text = tidy(running);
    if (text) blocks.push({ type: 'text', text });
    running = '';
  };
  for (const node of container.content) {
    const read = typeof node === 'string' ? undefined : readBlock(node, printer);
    if (read) {
      endParagraph();
      for (const block of read) blocks.push(block);
    } else {
      running += printNode(node, printer);
    }
  }
  endParagraph();
  return blocks;
}

/** Undefined for an inline element. */
function readBlock(element: Element, printer: Printer): Block[] | undefined {
  switch (element.tagName) {
    case 't':
      return readBlocks(element, printer);
    case 'ul':
    case 'ol':
      return [readList(element, printer)];
    case 'dl':
      return [readDefinitionList(element, printer)];
    case 'table':
      return [readTable(element, captionOf(element, printer), (cell) => readBlocks(cell, printer))];
    case 'aside':
    case 'blockquote':
      return [readAside(element, printer)];
    case 'figure':
      return readFigure(element, printer);
    case 'artset':
    case 'artwork':
    case 'sourcecode':
      return readVerbatim(element);
    case 'author':
    case 'contact':
      return element.parent?.tagName === 'section' ? readAddress(element) : undefined;
    default:
      return NOT_CONTENT.has(element.tagName) ? [] : undefined;
  }
}

function readList(list: Element, printer: Printer): List {
  const isOrdered = list.tagName === 'ol';
  const items = children(list, 'li').map((item, index): ListItem => {
    const blocks = readBlocks(item, printer);
    if (attribute(list, 'empty') === 'true') return { blocks };
    if (!isOrdered) return { marker: BULLET, blocks };
    // Published XML spells out each counter, whatever its style.
    return { marker: tidy(attribute(item, 'derivedCounter') ?? `${index + 1}.`), blocks };
  });
  return { type: 'list', style: isOrdered ? 'ordered' : 'bullet', items };
}

function readDefinitionList(list: Element, printer: Printer): List {
  const items: ListItem[] = [];
  for (const element of children(list, 'dt', 'dd')) {
    const term = element.tagName === 'dt' ? textOf(element, printer) : '';
    if (term) items.push({ term, blocks: [] });
    if (element.tagName === 'dt') continue;
    // A <dd> under an empty <dt> prints as a further paragraph of the entry before it.
    if (items.length === 0) items.push({ blocks: [] });
    for (const block of readBlocks(element, printer)) items.at(-1)?.blocks.push(block);
  }
  return { type: 'list', style: 'definition', items };
}

function readAside(aside: Element, printer: Printer): Block {
  const blocks = readBlocks(aside, printer);
  const source = attribute(aside, 'quotedFrom');
  if (source) blocks.push({ type: 'text', text: tidy(`-- ${source}`) });
  return { type: 'aside', blocks };
}

/** "Figure 3: Frame Layout", from pn="figure-3" and the <name>. */
function captionOf(element: Element, printer: Printer): string {
  const number = /^(?:figure|table)-(\d+)$/.exec(attribute(element, 'pn') ?? '')?.[1];
  const label = number && `${element.tagName === 'table' ? 'Table' : 'Figure'} ${number}`;
  return [label, textOf(child(element, 'name'), printer)].filter(Boolean).join(': ');
}

function readFigure(figure: Element, printer: Printer): Block[] {
  const blocks = readBlocks(figure, printer);
  const caption = captionOf(figure, printer);
  const last = blocks.findLast(
    (block): block is Verbatim => block.type === 'artwork' || block.type === 'sourcecode',
  );
  if (caption && last) last.caption = caption;
  else if (caption) blocks.push({ type: 'text', text: caption });
  return blocks;
}

function readVerbatim(element: Element): Verbatim[] {
  if (element.tagName === 'artset') {
    const drawings = children(element, 'artwork');
    const drawing = drawings.find((artwork) => !child(artwork, 'svg')) ?? drawings[0];
    return drawing ? readVerbatim(drawing) : [];
  }
  if (child(element, 'svg')) return [{ type: 'artwork', text: '(This drawing is published as SVG only.)' }];
  const lines = textContent(element).split('\n');
  const text = dedent(lines.map((line) => line.trimEnd()).join('\n'));
  if (!text) return [];
  if (element.tagName === 'artwork') return [{ type: 'artwork', text }];
  const language = attribute(element, 'type');
  const name = attribute(element, 'name');
  const file = name ? { name } : attribute(element, 'markers') === 'true' && {};
  return [{ type: 'sourcecode', text, ...(language && { language }), ...(file && { file }) }];
}

const ADDRESS_LABELS = new Map([
  ['phone', 'Phone: '],
  ['email', 'Email: '],
  ['uri', 'URI: '],
]);

/** An entry of "Authors' Addresses" or "Contributors": one line for each part. */
function readAddress(person: Element): Verbatim[] {
  const name = personName(person) + (attribute(person, 'role') === 'editor' ? ' (editor)' : '');
  const address = children(child(person, 'address'));
  const parts = [
    ...children(person, 'organization'),
    ...address.flatMap((part) => (part.tagName === 'postal' ? children(part) : part)),
  ];
  const lines = parts.map((part) => {
    const value = tidy(textContent(part));
    return value && (ADDRESS_LABELS.get(part.tagName) ?? '') + value;
  });
  const text = [name, ...lines].filter(Boolean).join('\n');
  return text ? [{ type: 'artwork', text }] : [];
}
