/** The form of the files in data/reviews/. docs/development.md says how to write one. */
import type { Effect } from '../document/update';

export interface ReviewEntry {
  /** For a change, pointers into the earlier RFC. */
  old?: string[];
  /** A change without one is a note: two readings disagreed on it. */
  effect?: Effect;
  /** The ids of rules that it does not end, though they share a sentence with one that it does. */
  keeps?: string[];
  /** Pointers into the later RFC. */
  new: string[];
  /** For an addition, the earlier RFC's sections that it bears on. */
  at?: string[];
  /** The earlier RFC's roles that the later words bind. */
  roles?: string[];
  /** It holds only for those who take up an extension. */
  extension?: true;
}

/** By the number of the earlier RFC. An empty list says that the pair was read, and changes no rule. */
export type Review = Partial<Record<string, ReviewEntry[]>>;
