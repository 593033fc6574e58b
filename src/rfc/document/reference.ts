/** A document and one of its sections in one string. */
import { SECTION_LABEL } from './section-numbers';

export interface SectionReference {
  document: string;
  section: string;
  /** The section is the fragment of an address. */
  isFragment?: boolean;
}

const DOCUMENT = String.raw`(\[?(?:(?:rfc|bcp|std)[\s_-]?\d{1,9}(?:\.[a-z]{3,4})?|draft-[\w-]+)\]?|\d{3,5})`;
const LABEL = `${SECTION_LABEL}(?!(?<=[a-z])[a-z])`;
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
