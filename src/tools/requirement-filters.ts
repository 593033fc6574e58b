/** Choices among a document's requirements that several tools make alike. */
import { Refusal, shown } from '../platform/errors';
import type { Document, Requirement } from '../rfc/document/document';
import { roleFilter, roleNames } from '../rfc/extract/roles/filter';

const ROLES_LISTED = 40;

export const INFERRED_NOTE =
  'This RFC has no upper-case BCP 14 keyword, so its rules are inferred from lower-case words such as "must"; read each in its context.';

/** An unknown role is refused with the list of those that the RFC names. */
export function selectRole(document: Document, role = 'both'): (requirement: Requirement) => boolean {
  const filter = roleFilter(document, role);
  if (filter) return filter;
  const known = [...new Set(['client', 'server', 'both', ...roleNames(document)])].slice(0, ROLES_LISTED);
  throw new Refusal(
    'argument',
    `RFC ${document.number} names no role ${shown(role)}. Send one of: ${known.join(', ')}.`,
  );
}
