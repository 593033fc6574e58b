/** Parses XML, and the few ways in which the reader looks at the tree. */
import { DOMParser, type Element, type Node } from '@xmldom/xmldom';
import { UnreadableError } from '../../document/model';

/** The reader recurses, so depth is bounded. Published RFCs stay far below this. */
const MAX_DEPTH = 100;
/** xmldom takes quadratic time over nested namespace declarations, before their depth can be checked. */
const MAX_NAMESPACES = 5000;
const MAX_CAUSE_LENGTH = 160;

/** xmldom knows XML's five entities only, so one declared in a DOCTYPE is refused, never expanded. */
export function parseRfcElement(source: string): Element {
  if (source.split('xmlns', MAX_NAMESPACES + 2).length > MAX_NAMESPACES + 1) {
    throw new UnreadableError(`The XML declares more than ${MAX_NAMESPACES} namespaces.`);
  }
  let cause = 'there is no root element';
  const parser = new DOMParser({
    locator: false,
    onError: (level, message) => {
      if (level === 'warning') return;
      cause = message.slice(0, MAX_CAUSE_LENGTH);
      throw new UnreadableError(cause);
    },
  });
  let root: Element | null = null;
  try {
    root = parser.parseFromString(source, 'text/xml').documentElement;
  } catch {
    // xmldom wraps what onError throws; `cause` holds the plain message.
  }
  if (!root) throw new UnreadableError(`The XML is malformed or cut short: ${cause}`);
  if (root.tagName !== 'rfc') {
    throw new UnreadableError(`The XML's root is <${root.tagName.slice(0, MAX_CAUSE_LENGTH)}>, not <rfc>.`);
  }
  checkDepth(root, 1);
  return root;
}

function checkDepth(element: Element, depth: number): void {
  if (depth > MAX_DEPTH) throw new UnreadableError(`The XML nests elements more than ${MAX_DEPTH} deep.`);
  for (const inner of children(element)) checkDepth(inner, depth + 1);
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** The child elements with one of these names, or all of them when no name is given. */
export function children(parent: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (isElement(node) && (names.length === 0 || names.includes(node.tagName))) found.push(node);
  }
  return found;
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return children(parent, name)[0];
}

/** An attribute's value; an empty one counts as absent. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  return element?.getAttribute(name)?.trim() || undefined;
}
