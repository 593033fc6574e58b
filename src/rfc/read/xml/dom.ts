/** Parses XML into a plain tree, and the few ways in which the reader looks at it. */
import { DOMParser, ParseError } from '@xmldom/xmldom';
import { UnreadableError } from '../../document/model';

export interface Element {
  tagName: string;
  /** Each name is followed by its value. */
  attributes: string[];
  content: (Element | string)[];
  parent?: Element;
}

/** How xmldom's parser reports the attributes of a start tag. */
interface Attributes {
  length: number;
  getQName(index: number): string;
  getValue(index: number): string;
}

/** The reader recurses, so depth is bounded. Published RFCs stay far below this. */
const MAX_DEPTH = 100;
const MAX_CAUSE_LENGTH = 160;

/**
 * Takes the place of xmldom's own builder, whose DOM costs several times the time and memory. xmldom does not
 * promise this interface, so its version is pinned.
 */
class TreeBuilder {
  readonly doc = { documentElement: undefined as Element | undefined, createTextNode() {}, appendChild() {} };
  currentElement?: Element;
  #depth = 0;

  startElement(_uri: string, _localName: string, tagName: string, written: Attributes): void {
    if (++this.#depth > MAX_DEPTH) this.error(`it nests elements more than ${MAX_DEPTH} deep`);
    const parent = this.currentElement;
    const element: Element = { tagName, attributes: [], content: [], parent };
    for (let at = 0; at < written.length; at++)
      element.attributes.push(written.getQName(at), written.getValue(at));
    if (parent) parent.content.push(element);
    else if (this.doc.documentElement) this.error('it has a second root element');
    else this.doc.documentElement = element;
    this.currentElement = element;
  }

  endElement(): void {
    this.#depth--;
    this.currentElement = this.currentElement?.parent;
  }

  characters(text: string, start: number, length: number): void {
    this.currentElement?.content.push(text.slice(start, start + length));
  }

  /** The parser catches any other kind of error. */
  error(cause: string): never {
    throw new ParseError(cause.slice(0, MAX_CAUSE_LENGTH));
  }

  fatalError = this.error;
}

const UNUSED_EVENTS =
  'startDocument endDocument startDTD endDTD startCDATA endCDATA startPrefixMapping endPrefixMapping processingInstruction comment warning';
for (const event of UNUSED_EVENTS.split(' ')) Object.assign(TreeBuilder.prototype, { [event]: () => {} });

/** xmldom knows XML's five entities only, so one declared in a DOCTYPE is refused, never expanded. */
export function parseRfcElement(source: string): Element {
  const parser = new DOMParser({ locator: false, domHandler: TreeBuilder });
  try {
    const doc = parser.parseFromString(source, 'text/xml');
    const root = doc.documentElement as unknown as Element;
    if (root.tagName === 'rfc') return root;
    throw new UnreadableError(`The XML's root is <${root.tagName.slice(0, MAX_CAUSE_LENGTH)}>, not <rfc>.`);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new UnreadableError(`The XML is malformed or cut short: ${error.message}`);
  }
}

/** The child elements with one of these names, or all of them when no name is given. */
export function children(parent: Element | undefined, ...names: string[]): Element[] {
  const isWanted = (node: Element | string): node is Element =>
    typeof node !== 'string' && (names.length === 0 || names.includes(node.tagName));
  return parent?.content.filter(isWanted) ?? [];
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.content.find((node): node is Element => typeof node !== 'string' && node.tagName === name);
}

/** An attribute's value; an empty one counts as absent. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? [];
  for (let at = 0; at < attributes.length; at += 2)
    if (attributes[at] === name) return attributes[at + 1]?.trim() || undefined;
  return undefined;
}

export function textContent(node: Element | string): string {
  return typeof node === 'string' ? node : node.content.map(textContent).join('');
}
