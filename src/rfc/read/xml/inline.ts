/** Prints running text and its inline markup as the published .txt does. */
import { oneLine } from '../../document/blocks';
import { attribute, type Element } from './dom';

/** What printing needs to know of the whole document, and where it notes the links that it meets. */
export interface Printer {
  /** Each reference by its anchor: the tag that it is cited by, and the RFC that it is. */
  entries: Map<string, { tag: string; rfc?: number }>;
  /** The anchors linked to from the section being read. */
  targets: Set<string>;
  /** The sections of other RFCs linked to from it. */
  linksOut: { rfc: number; section: string }[];
  /** When the file was prepared for publication, in ISO 8601. */
  prepared: string;
}

/**
 * The RFC Editor's formatter has changed. Until about these days it printed "[TCP]" for "TCP [TCP]", 2^(14) for
 * 2^14, and <tt> in quotation marks.
 */
const TAG_PRINTED_ONCE_UNTIL = '2020-11-01';
const BRACKETED_SCRIPTS_UNTIL = '2021-03-15';
const QUOTED_CODE_UNTIL = '2021-10-15';

/** Hints to the line breaker, which print as nothing: zero-width space, word joiner, soft hyphen. */
const INVISIBLE = /[\u200B\u2060\u00AD]/g;
/** Most text is ASCII with single spaces. */
const UNTIDY = /[^ -~]| {2}/;

export function tidy(text: string): string {
  const trimmed = text.trim();
  if (!UNTIDY.test(trimmed)) return trimmed;
  return oneLine(trimmed.replace(INVISIBLE, '').replaceAll('\u2011', '-'));
}

export function textOf(element: Element | undefined, printer: Printer): string {
  return element ? tidy(printChildren(element, printer)) : '';
}

function printChildren(element: Element, printer: Printer): string {
  return element.content.reduce<string>((text, node) => text + printNode(node, printer), '');
}

export function printNode(node: Element | string, printer: Printer): string {
  if (typeof node === 'string') return node;
  const content = printChildren(node, printer);
  switch (node.tagName) {
    case 'xref':
    case 'relref':
      return printXref(node, tidy(content), printer);
    case 'eref':
      return printEref(node, tidy(content));
    case 'contact':
      return personName(node);
    case 'u':
      return printUnicode(node, content);
    case 'em':
      return `_${content}_`;
    case 'strong':
      return `*${content}*`;
    case 'tt':
      return printer.prepared < QUOTED_CODE_UNTIL && !/^t[dh]$/.test(node.parent?.tagName ?? '')
        ? `"${content}"`
        : content;
    case 'sub':
      return `_${grouped(tidy(content), printer)}`;
    case 'sup':
      return `^${grouped(tidy(content), printer)}`;
    case 'br':
      return ' ';
    case 't':
      return ` ${content} `;
    case 'cref':
    case 'iref':
      return '';
    default:
      return content;
  }
}

/** 2^14, but 2^(n-1). */
function grouped(script: string, printer: Printer): string {
  if (printer.prepared < BRACKETED_SCRIPTS_UNTIL) return `(${script})`;
  return /^(?:[+\-−±]?(?:\d+(?:\.\d+)?|[\p{L}][\p{L}\d]*)|\(.*\))$/u.test(script) ? script : `(${script})`;
}

function printXref(xref: Element, content: string, printer: Printer): string {
  const target = attribute(xref, 'target') ?? '';
  const format = attribute(xref, 'format');
  const { tag, rfc } = printer.entries.get(target) ?? {};
  const derived = attribute(xref, 'derivedContent') ?? tag ?? (content ? '' : target);
  if (tag === undefined) printer.targets.add(target);

  const repeats = content === derived && (tag === undefined || printer.prepared < TAG_PRINTED_ONCE_UNTIL);
  const words = repeats ? '' : content;
  let link: string;
  if (format === 'none' || !derived) link = content;
  else if (tag === undefined || format === 'title') link = words ? `${words} (${derived})` : derived;
  else link = `${words} [${derived}]`.trimStart();

  const section = attribute(xref, 'section');
  if (!section) return link;
  if (rfc && /^(?:\d+|[A-Z])(?:\.[\d.]*\d)?$/.test(section)) printer.linksOut.push({ rfc, section });
  const place = `${/^\d/.test(section) ? 'Section' : /^[A-Z](\.|$)/.test(section) ? 'Appendix' : 'Part'} ${section}`;
  switch (attribute(xref, xref.tagName === 'relref' ? 'displayFormat' : 'sectionFormat')) {
    case 'comma':
      return `${link}, ${place}`;
    case 'parens':
      return `${link} (${place})`;
    case 'bare':
      return content && content !== section ? `${section} (${content})` : section;
    default:
      return `${place} of ${link}`;
  }
}

function printEref(eref: Element, content: string): string {
  const target = attribute(eref, 'target') ?? '';
  if (attribute(eref, 'brackets') === 'angle') return `${content} <${target}>`.trimStart();
  return content ? `${content} (${target})` : target;
}

/** "Łukasz Nowak", or for a name in another script "王芳 (Fang Wang)". */
export function personName(person: Element): string {
  const parts = [attribute(person, 'initials'), attribute(person, 'surname')];
  const name = tidy(attribute(person, 'fullname') ?? parts.join(' '));
  const ascii = attribute(person, 'asciiFullname');
  const isLatin = !/[^\p{Script=Latin}\P{L}]/u.test(name);
  return ascii && !isLatin ? `${name} (${ascii})` : name;
}

/** <u format="lit-num">ü</u> is `"ü" (U+00FC)`. The character's Unicode name is not in the XML. */
function printUnicode(element: Element, content: string): string {
  const codePoints = [...content].map((char) => (char.codePointAt(0) ?? 0).toString(16).toUpperCase());
  const forms = new Map([
    ['lit', `"${content}"`],
    ['char', content],
    ['num', codePoints.map((hex) => `U+${hex.padStart(4, '0')}`).join(' ')],
    ['ascii', attribute(element, 'ascii')],
  ]);
  const format = new Set((attribute(element, 'format') ?? 'lit-name-num').split('-'));
  const [first = content, ...others] = [...format].flatMap((form) => forms.get(form) || []);
  return others.length > 0 ? `${first} (${others.join(', ')})` : first;
}
