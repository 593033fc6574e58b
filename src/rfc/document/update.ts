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

export interface EndedRule {
  id: string;
  /** The letters around its keyword, by which a search's snippet is known to hold it. */
  letters: string;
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
  /** Those of them that no longer hold as written, for anyone. */
  ended?: EndedRule[];
  effect?: Effect;
  /** It holds only for those who take up an optional feature. */
  extension?: true;
  /** It comes from a review, and not from the general reader. */
  reviewed?: true;
  /** From 0 to 1: how closely it bears on those sections. */
  score: number;
}

/** A sentence of the later RFC that lays down a rule or makes a change. */
export interface LaterRule extends LaterText {
  id?: string;
  level?: Level;
  sectionTitle: string;
}

/** Rules of the later RFC that belong on the earlier one's checklist. */
export interface Addition {
  ids: string[];
  /** The earlier RFC's sections that they bear on, and its roles that they bind. Without roles, each keeps its own. */
  affects: string[];
  roles?: string[];
  extension?: true;
}

/** All that is kept of reading one RFC against another. */
export interface UpdateReading {
  updates: Update[];
  additions: Addition[];
  rules: LaterRule[];
  isReviewed: boolean;
}

/** It rests on shared words alone, and may change nothing. */
export function isLead({ basis, reviewed }: Pick<Update, 'basis' | 'reviewed'>): boolean {
  return basis === 'subject' && !reviewed;
}

/** By its effect, the earlier words no longer hold for anyone. */
export function endsOldWords({ effect, extension }: Pick<Update, 'effect' | 'extension'>): boolean {
  return !extension && (effect === 'replaced' || effect === 'forbidden');
}

/** What a note on a rule says before "by RFC 9700". */
export function changeLabel(
  { effect, extension }: Pick<Update, 'effect' | 'extension'>,
  isEnd: boolean,
): string {
  if (isEnd) return `No longer in force: ${effect ?? 'replaced'}`;
  if (extension) return `With an extension, ${effect ?? 'changed'}`;
  return effect === 'tightened' ? 'Tightened' : effect === 'relaxed' ? 'Relaxed' : 'Updated';
}
