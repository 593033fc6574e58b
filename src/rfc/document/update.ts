/** What one RFC changes in an earlier one. */
import type { Level } from '../language/keywords';
import type { Excerpt } from './locate';

/** It gives new text; it names the section; it speaks of the same thing. The surest comes first. */
export const BASES = ['replaces', 'names', 'subject'] as const;
export type Basis = (typeof BASES)[number];

/** The first two end a rule. After the others it still holds, with a limit or an exception. */
export const EFFECTS = ['replaced', 'forbidden', 'tightened', 'relaxed'] as const;
export type Effect = (typeof EFFECTS)[number];

/** Words of the later RFC, and where in it they stand. */
interface LaterText {
  section: string;
  url: string;
  /** Verbatim. A line break parts paragraphs and items, and "[…]" marks a gap. */
  text: string;
}

export interface Update extends LaterText {
  basis: Basis;
  /** The earlier RFC's sections, by name. Empty when the change could not be placed. */
  affects: string[];
  /** The old words, where it quotes them. */
  replaced?: string;
  /** The units among those that read differently now. Readings stored by release 1.1.0 lack it. */
  altered?: Excerpt[];
  /** The earlier RFC's requirements that it changes. */
  requirementIds: string[];
  /** From 0 to 1: how closely it bears on those sections. */
  score: number;
}

/** A sentence of the later RFC that lays down a rule or makes a change. */
export interface LaterRule extends LaterText {
  id?: string;
  level?: Level;
  sectionTitle: string;
}

/** All that is kept of reading one RFC against another. */
export interface UpdateReading {
  updates: Update[];
  rules: LaterRule[];
}
