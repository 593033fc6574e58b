/** Reads published RFCXML (RFC 7991, as prepared by RFC 7998) into the document model. */
import { UnreadableError, type ParsedRfc, type Reference, type Section } from '../../document/model';
import { readBlocks } from './blocks';
import { attribute, child, children, parseRfcElement, type Element } from './dom';
import { readFront } from './front';
import { textOf, tidy, type Printer } from './inline';
import { indexEntries, printReferences, readReferences } from './references';

const SECTION_ELEMENTS = ['section', 'references'];
const NOT_YET_PREPARED = '9999';

interface OutlineEntry {
  element: Element;
  depth: number;
  number?: string;
}

export function readXml(source: string): ParsedRfc {
  const rfc = parseRfcElement(source);
  const places = outline(rfc);
  if (places.length === 0) throw new UnreadableError('The XML has no sections.');
  const elements = places.map(({ element }) => element);
  const entries = indexEntries(elements, child(rfc, 'back'));
  const prepared = attribute(rfc, 'prepTime') ?? NOT_YET_PREPARED;
  const newPrinter = (): Printer => ({ entries, prepared, targets: new Set(), linksOut: [] });
  const sectionOfAnchor = indexAnchors(elements);
  const sections = places.map((place) => readSection(place, newPrinter(), sectionOfAnchor));
  const printer = newPrinter();
  const references = elements.flatMap((element) =>
    element.tagName === 'references' ? readReferences(element, kindOf(element, printer), printer) : [],
  );
  return { front: readFront(rfc, printer), sections, references };
}

/** Every section in document order, with its number. */
function outline(rfc: Element): OutlineEntry[] {
  const places: OutlineEntry[] = [];
  const add = (elements: Element[], numberAt: (count: number) => string | undefined, depth = 1): void => {
    let count = 0;
    for (const element of elements) {
      const counted = attribute(element, 'numbered') === 'false' ? undefined : numberAt(++count);
      const number = counted && (printedNumber(element) ?? counted);
      places.push({ element, depth, number });
      add(children(element, ...SECTION_ELEMENTS), (nth) => number && `${number}.${nth}`, depth + 1);
    }
  };
  const [front, middle, back] = ['front', 'middle', 'back'].map((part) => child(rfc, part));
  const boilerplate = children(child(front, 'boilerplate'), 'section');
  add([...children(front, 'abstract', 'note'), ...boilerplate], () => undefined);
  add([...children(middle, 'section'), ...children(back, 'references')], String);
  add(children(back, 'section'), (count) => String.fromCharCode('A'.charCodeAt(0) + count - 1));
  return places;
}

/** pn="section-3.5", "section-appendix.a.2" or, in early files, "section-a.2". */
function printedNumber(section: Element): string | undefined {
  const pn = attribute(section, 'pn') ?? '';
  return /^section-(?:appendix\.)?((?:\d+|[a-z]{1,2})(?:\.[\d.]+)?)$/.exec(pn)?.[1]?.toUpperCase();
}

/** The section that each anchor stands in: a link to a figure or a paragraph leads to its section. */
function indexAnchors(sections: Element[]): Map<string, number> {
  const sectionOfAnchor = new Map<string, number>();
  const visit = (element: Element, index: number): void => {
    const anchor = attribute(element, 'anchor');
    if (anchor) sectionOfAnchor.set(anchor, index);
    for (const inner of element.content)
      if (typeof inner !== 'string' && !SECTION_ELEMENTS.includes(inner.tagName)) visit(inner, index);
  };
  sections.forEach((element, index) => {
    visit(element, index);
    const pn = attribute(element, 'pn');
    if (pn) sectionOfAnchor.set(pn, index);
  });
  return sectionOfAnchor;
}

function titleOf(element: Element, printer: Printer): string {
  if (element.tagName === 'abstract') return 'Abstract';
  return textOf(child(element, 'name'), printer) || tidy(attribute(element, 'title') ?? '');
}

function readSection(place: OutlineEntry, printer: Printer, sectionOfAnchor: Map<string, number>): Section {
  const { element, depth, number } = place;
  const anchor = attribute(element, 'anchor');
  const slug =
    element.tagName === 'abstract' ? 'abstract' : attribute(child(element, 'name'), 'slugifiedName');
  const fragment = /^\d/.test(number ?? '') ? undefined : (slug ?? anchor);
  const title = titleOf(element, printer);
  const blocks = [...readBlocks(element, printer), ...printReferences(element, printer)];
  const linksTo = [...new Set([...printer.targets].flatMap((target) => sectionOfAnchor.get(target) ?? []))];
  const linksOut = printer.linksOut.length > 0 ? printer.linksOut : undefined;
  return { number, title, depth, anchor, fragment, blocks, linksTo, linksOut };
}

/** "Normative References"; a subsection with another title is of its parent's kind. */
function kindOf(section: Element | undefined, printer: Printer): Reference['kind'] {
  if (!section) return 'unclassified';
  const title = titleOf(section, printer);
  if (/informati|non-?normative/i.test(title)) return 'informative';
  return /normative/i.test(title) ? 'normative' : kindOf(section.parent, printer);
}
