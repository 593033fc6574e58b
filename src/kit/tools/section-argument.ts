/** An `rfc` argument that names a section too. */
import { Refusal, shown } from '../../platform/errors';
import { sectionNumber, splitReference } from '../../rfc/document/reference';
import type { Tool } from './tool';

/** Far more than any name that is taken. */
const MAX_CHARACTERS = 400;

/** The arguments, with the section of "RFC 9110 §15.5.5" or of an address moved to `section`. */
export function withSectionApart(tool: Tool, given: Record<string, unknown>): Record<string, unknown> {
  const written = typeof given.rfc === 'string' ? given.rfc.trim() : '';
  const reference = written.length <= MAX_CHARACTERS ? splitReference(written) : undefined;
  if (!reference) return given;
  const others = [given.section, given.sections].flat().filter((name) => (name ?? '') !== '');
  // The whole address, so that a fragment which is no section's can be told from a wrong section.
  if (reference.isFragment)
    return tool.readsFragment && others.length === 0 ? { ...given, section: written } : given;
  const numberOf = (name: unknown): string =>
    sectionNumber(splitReference(String(name))?.section ?? String(name).trim());
  const other = others.find((name) => numberOf(name) !== numberOf(reference.section));
  if (other !== undefined) {
    throw new Refusal(
      'bad_argument',
      `${shown(written)} and ${shown(other)} name different sections. Send one of them.`,
    );
  }
  const isTaken = 'section' in tool.input.shape && others.length === 0;
  return { ...given, rfc: reference.document, ...(isTaken && { section: reference.section }) };
}
