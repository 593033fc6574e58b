/** Whom each requirement binds. */
import type { Definition, Requirement, Role } from '../document';
import type { Section } from '../model';

const PARTY = /\b(client|server)s?$/;

export function assignRoles(
  requirements: Requirement[],
  _sections: Section[],
  _definitions: Definition[],
): { requirements: Requirement[]; roles: Role[] } {
  return {
    requirements: requirements.map((requirement) => {
      const role = PARTY.exec(requirement.subject ?? '')?.[1];
      return role ? { ...requirement, roles: [role] } : requirement;
    }),
    roles: ['client', 'server'].map((name) => ({ name, isA: [] })),
  };
}
