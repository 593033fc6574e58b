/** A document and one of its sections in one string, and the ways in which a section's number is written. */
import { sectionInAnchor } from './numbers';

export interface SectionReference {
  document: string;
  section: string;
  /** The section is the fragment of an address. */
  isFragment?: boolean;
}

const DOCUMENT = String.raw`(\[?(?:(?:rfc|bcp|std)[\s_-]?\d{1,9}(?:\.[a-z]{3,4})?|draft-[\w-]+)\]?|\d{3,5})`;
const LABEL = String.raw`(?:§|sections?\b|sec\b|appendix\b|annex\b)`;
/** "RFC 9110 §15.5.5", "[RFC9110], Appendix A", "RFC 9110 (Section 5)", "rfc9110#section-5", "RFC 9110 15.5.5" */
const DOCUMENT_FIRST = new RegExp(
  String.raw`^${DOCUMENT}(?:[,:]? ?(${LABEL}.+|#.+)|[,:]? \((${LABEL}.+)\)|(?:,? |/)((?:\d{1,3}|[a-z])(?:\.\d{1,3})+\.?))$`,
  'i',
);
/** "Section 5.3 of RFC 6455", "§5.3, RFC 6455" */
const SECTION_FIRST = new RegExp(String.raw`^(${LABEL}.+?|[\d.]+)(?: of| in|,) ${DOCUMENT}\.?$`, 'i');
const ADDRESS = /^([^\s#/]*\/[^\s#]*)(#\S+)$/;

export function splitReference(written: string): SectionReference | undefined {
  const [, address, fragment] = ADDRESS.exec(written) ?? [];
  if (address && fragment) return { document: address, section: fragment, isFragment: true };
  const spaced = written.replace(/\s+/g, ' ');
  const [, first, ...after] = DOCUMENT_FIRST.exec(spaced) ?? [];
  const [, section = after.find(Boolean), document = first] = first ? [] : (SECTION_FIRST.exec(spaced) ?? []);
  return document && section ? { document, section } : undefined;
}

// "§3.5", "Section 3.5.", "section-3.5", "#appendix-A.2", "section-appendix.a.2", "Sec. 3"
const PREFIX = /^#?(?:§{1,2}|sections?\b|sec\b\.?)?[\s-]*(?:(?:appendix|annex)\b[\s.-]*)?/i;

/** Without its label, or the paragraph that an anchor adds. What is no number stays, in capitals. */
export function sectionNumber(written: string): string {
  return sectionInAnchor(written) ?? written.replace(PREFIX, '').replace(/\.$/, '').toUpperCase();
}
