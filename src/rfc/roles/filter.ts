/** Which requirements belong in a role's checklist. */
import type { Document, Requirement } from '../document';

export function roleNames(document: Document): string[] {
  return [...new Set(['client', 'server', 'both', ...document.roles.map((role) => role.name)])];
}

/** Undefined for a role that the RFC does not name. */
export function roleFilter(document: Document, role: string): ((r: Requirement) => boolean) | undefined {
  const name = role.trim().toLowerCase();
  if (!roleNames(document).includes(name)) return undefined;
  return (requirement) => name === 'both' || (requirement.roles?.includes(name) ?? true);
}
