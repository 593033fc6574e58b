/** One place where a text names an RFC or a draft: in words, in a link, or in a role of reStructuredText. */
import type { DocumentName } from '../../document/id';

export type TextSpan = [start: number, end: number];

export interface NamedSection {
  /** A number, or an anchor with its "#". */
  name: string;
  span: TextSpan;
  /** It may be something else: the "1.5" of "RFC 6298 1.5 seconds", or the anchor of a paragraph. */
  isDoubtful?: boolean;
}

export interface RfcMention {
  rfc: DocumentName;
  /** A `mirror` is a link to a host that may not have other RFCs. */
  form: 'words' | 'link' | 'mirror' | 'role' | 'identifier';
  /** All of it, with its sections. */
  span: TextSpan;
  digits: TextSpan;
  sections: NamedSection[];
}

/** Where a group of a pattern with the flag "d" stands. */
export function spanOf(match: RegExpExecArray, group: number, shift = 0): TextSpan {
  const [start = 0, end = 0] = match.indices?.[group] ?? [];
  return [start + shift, end + shift];
}

export function matchAt(sticky: RegExp, text: string, position: number): RegExpExecArray | null {
  sticky.lastIndex = position;
  return sticky.exec(text);
}
