/** The entries of a <references> section: as data, and as the list that the section prints. */
import type { Block, Reference } from '../../document/model';
import { attribute, child, children, type Element } from './dom';
import { printDate } from './front';
import { textOf, tidy, type Printer } from './inline';

function entriesOf(section: Element): Element[] {
  return children(section, 'reference', 'referencegroup');
}

/** [BCP14] is a group of RFC 2119 and RFC 8174; any other entry is its own one member. */
function membersOf(entry: Element): Element[] {
  return entry.tagName === 'referencegroup' ? children(entry, 'reference') : [entry];
}

export function indexEntries(sections: Element[], back: Element | undefined): Printer['entries'] {
  const entries: Printer['entries'] = new Map();
  const renames = children(back, 'displayreference');
  const renamed = new Map(renames.map((rename) => [attribute(rename, 'target'), attribute(rename, 'to')]));
  for (const entry of sections
    .flatMap(entriesOf)
    .flatMap((group) => [group, ...children(group, 'reference')])) {
    const anchor = attribute(entry, 'anchor');
    const tag = attribute(entry, 'derivedAnchor') ?? renamed.get(anchor) ?? anchor;
    if (anchor && tag) entries.set(anchor, { tag, rfc: rfcNumberOf(entry) });
  }
  return entries;
}

function tagOf(entry: Element, printer: Printer): string {
  return printer.entries.get(attribute(entry, 'anchor') ?? '')?.tag ?? '';
}

export function readReferences(section: Element, kind: Reference['kind'], printer: Printer): Reference[] {
  return entriesOf(section).flatMap((entry) =>
    membersOf(entry).map((reference) => {
      const tag = tagOf(entry, printer);
      // Where the text cites "[1]", the markup's own name for the entry says more.
      const anchor = /^\d+$/.test(tag) ? (attribute(entry, 'anchor') ?? tag) : tag;
      const rfcNumber = rfcNumberOf(reference);
      const title = textOf(child(child(reference, 'front'), 'title'), printer);
      return {
        anchor,
        ...(anchor !== tag && { citedAs: tag }),
        title,
        ...(rfcNumber && { rfcNumber }),
        kind,
      };
    }),
  );
}

function seriesOf(reference: Element): Element[] {
  return [...children(child(reference, 'front'), 'seriesInfo'), ...children(reference, 'seriesInfo')];
}

function rfcNumberOf(reference: Element): number | undefined {
  const series = seriesOf(reference).find((info) => attribute(info, 'name') === 'RFC');
  const value = attribute(series, 'value') ?? '';
  return /^\d{1,5}$/.test(value) ? Number(value) : undefined;
}

export function printReferences(section: Element, printer: Printer): Block[] {
  const items = entriesOf(section).map((entry) => ({
    term: `[${tagOf(entry, printer)}]`,
    blocks: membersOf(entry).map((member): Block => ({ type: 'text', text: printEntry(member, printer) })),
  }));
  return items.length > 0 ? [{ type: 'list', style: 'definition', items }] : [];
}

/** Postel, J., "Internet Protocol", STD 5, RFC 791, September 1981, <https://www.rfc-editor.org/info/rfc791>. */
function printEntry(reference: Element, printer: Printer): string {
  const front = child(reference, 'front');
  const title = textOf(child(front, 'title'), printer);
  const target = attribute(reference, 'target');
  const parts = [
    printAuthors(children(front, 'author'), printer),
    title && attribute(reference, 'quoteTitle') !== 'false' ? `"${title}"` : title,
    ...children(reference, 'refcontent').map((content) => textOf(content, printer)),
    ...seriesOf(reference).map(printSeries),
    printDate(child(front, 'date')),
    target && `<${target}>`,
  ];
  const notes = children(reference, 'annotation').map((note) => textOf(note, printer));
  return tidy(`${parts.filter(Boolean).join(', ')}. ${notes.join(' ')}`);
}

function printSeries(info: Element): string {
  const [name = '', value = ''] = [attribute(info, 'name'), attribute(info, 'value')];
  return name === 'Internet-Draft' ? `${name}, ${value}` : `${name} ${value}`;
}

/** "Fielding, R., Ed., Nottingham, M., and J. Reschke": the last of several has the initials first. */
function printAuthors(authors: Element[], printer: Printer): string {
  const names = authors.map((author, index) => {
    const surname = attribute(author, 'surname');
    if (!surname) return attribute(author, 'fullname') ?? textOf(child(author, 'organization'), printer);
    const initials = attribute(author, 'initials')?.replace(/(?<!\.)$/, '.');
    const isLast = index > 0 && index === authors.length - 1;
    const name = !initials ? surname : isLast ? `${initials} ${surname}` : `${surname}, ${initials}`;
    return attribute(author, 'role') === 'editor' ? `${name}, Ed.` : name;
  });
  const named = names.filter(Boolean);
  return named.length > 2 ? `${named.slice(0, -1).join(', ')}, and ${named.at(-1)}` : named.join(' and ');
}
