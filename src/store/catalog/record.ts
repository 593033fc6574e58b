/** All that the catalogue has on one RFC, in one round trip. */
import type { Erratum } from '../../rfc/document/erratum';
import type { IndexEntry } from '../upstream/index-entry';
import { withCatalog } from './database';
import { ERRATA_OF_RFC, erratumOf, type ErratumRow } from './errata';
import { type Listing, LISTINGS } from './refresh';
import { ENTRIES, entryOf } from './rfcs';
import { WITH_SUCCESSORS } from './successors';
import { type Updater, updaterOf, type UpdaterRow, updatersAmong } from './updates';

export interface CatalogRecord {
  listings: Listing[];
  /** Its own entry, if the index has it, and those of its successors, theirs too. */
  entries: IndexEntry[];
  errata: Erratum[];
  /** Those that its entry names. */
  updaters: Updater[];
  /** About how many characters all this takes. */
  size: number;
}

const UPDATED_BY = '(SELECT updated_by FROM rfcs WHERE number = ?1)';

export async function findCatalogRecord(env: Env, rfc: number, withRules = false): Promise<CatalogRecord> {
  const found = await withCatalog(env, (db) =>
    db.batch([
      db.prepare(LISTINGS),
      db.prepare(`${ENTRIES} ${WITH_SUCCESSORS}`).bind(JSON.stringify([rfc])),
      db.prepare(ERRATA_OF_RFC).bind(rfc),
      db.prepare(updatersAmong(UPDATED_BY, withRules)).bind(rfc),
    ]),
  );
  const [listings, entries, errata, updaters] = found.map(({ results }) => results) as [
    Listing[],
    { entry: string }[],
    ErratumRow[],
    UpdaterRow[],
  ];
  const texts = [
    ...entries.map(({ entry }) => entry),
    ...errata.flatMap(({ original, corrected, notes }) => [original, corrected, notes]),
    ...updaters.flatMap(({ updates, rules, additions }) => [updates ?? '', rules ?? '', additions]),
  ];
  return {
    listings,
    entries: entries.map(entryOf),
    errata: errata.map(erratumOf),
    updaters: updaters.map(updaterOf),
    size: texts.reduce((sum, { length }) => sum + length, 0),
  };
}
