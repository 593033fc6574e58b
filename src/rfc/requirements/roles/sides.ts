/** The two sides of a protocol, and the parties that are on both. */
import { ANYONE } from '../../language/clauses/parties';
import type { Role } from '../../document/document';
import { wordSet } from '../../language/terms';

export type Side = 'client' | 'server';
export const SIDES: Side[] = ['client', 'server'];
export const SENDERS = wordSet('sender transmitter originator');
export const RECIPIENTS = wordSet('recipient receiver');

export function opposite(side: Side): Side {
  return side === 'client' ? 'server' : 'client';
}

/** As a number that can be summed: above 0 for the server. */
export function leaningTo(side: Side | undefined): number {
  return side ? (side === 'server' ? 1 : -1) : 0;
}

/** A party that every implementation is, at least now and then. */
export function isGeneral(name: string): boolean {
  return ANYONE.has(name) || SENDERS.has(name) || RECIPIENTS.has(name);
}

export function is(role: Role, kind: string): boolean {
  return role.name === kind || role.isA.includes(kind);
}

export function sidesOf(role: Role): Side[] {
  return SIDES.filter((side) => is(role, side));
}

/** The one side that all these roles are on. */
export function sideOf(names: string[] | undefined, roles: Map<string, Role>): Side | undefined {
  const isOn = (name: string, side: Side): boolean =>
    name === side || roles.get(name)?.isA.includes(side) === true;
  if (!names?.length) return undefined;
  return SIDES.find((side) => names.every((name) => isOn(name, side) && !isOn(name, opposite(side))));
}

/** The side that all of at least so many agree on. */
export function unanimous(sides: (Side | undefined)[], least = 1): Side | undefined {
  return sides.length >= least && sides.every((side) => side === sides[0]) ? sides[0] : undefined;
}
