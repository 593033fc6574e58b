/** What is known of an RFC since its publication, as the isolate remembers it. */
import type { Updater } from '../catalog/updates';
import { MemoryCache } from '../../platform/memory-cache';
import { MINUTE } from '../../platform/time';
import type { Warning } from '../../platform/warnings';
import type { Draft } from '../../rfc/document/draft';
import type { Erratum } from '../../rfc/document/erratum';
import type { IndexEntry } from '../upstream/index-entry';

const FRESH_FOR = 5 * MINUTE;

export interface Facts {
  entry?: IndexEntry;
  /** For an Internet-Draft, in the place of an entry. */
  draft?: Draft;
  /** Where its chain of successors ends; absent when it has none, or the chain could not be followed. */
  current?: number[];
  /** Absent when they are not known. */
  errata?: Erratum[];
  /** The RFCs that update it, with what they change. Absent when the catalogue is out of reach. */
  updaters?: Updater[];
  /** Not even whether any RFC replaces or updates it is known. */
  isSuccessionUnknown?: boolean;
  /** What is not known, and why. */
  gaps: Warning[];
}

export const factsMemory = new MemoryCache<number, Facts>(FRESH_FOR);
