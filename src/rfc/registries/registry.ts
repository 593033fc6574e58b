/** One of IANA's registries, as it is stored: tables of entries, and no person. */

/** Raise this when reading a file gives other output: stored registries are then downloaded again. */
export const REGISTRY_VERSION = 2;

/** One of these is set; `section` goes with `rfc` or `draft`. */
export interface CitedSource {
  rfc?: number;
  draft?: string;
  section?: string;
  url?: string;
  /** The entry cites nothing, and its table cites this. */
  ofTable?: true;
}

/** Both ends, as tokens that sort as the values do. */
export type Range = [low: string, high: string];

export interface StoredEntry {
  value?: string;
  name?: string;
  /** The other columns, under the names that the file gives them. */
  fields: Record<string, string>;
  references: CitedSource[];
  /** What its value and its name are found by. */
  keys: string[];
  /** The same for the other columns that tell it from its neighbours. */
  aliases?: string[];
  ranges?: Range[];
}

export interface RegistryTable {
  id: string;
  title: string;
  /** The ids and titles of the tables that it stands in, outermost first, without the registry itself. */
  within: { id: string; title: string }[];
  entries: StoredEntry[];
  /** Each of its values was read as a number or a range, so a number that is not among them is not in the table. */
  isNumeric?: true;
  /** It writes its values in hex, so people may leave out the "0x". */
  isHex?: true;
  /** The values that it keeps back beside its entries, as "Reserved" or "Private Use". */
  reserved?: { value: string; name: string }[];
}

export interface Registry {
  id: string;
  title: string;
  /** When IANA last changed it: "2026-08-17". */
  updated?: string;
  /** The file only points to this other registry. */
  movedTo?: string;
  /** Those that have entries. */
  tables: RegistryTable[];
}

// "http-status-codes", "_6tisch", "idna-tables-12.0.0", "ip-over-IEEE1394"
const ID = /^\w+(?:[.-]\w+)*$/;
const MAX_ID_CHARACTERS = 100;

/** Only what passes here becomes part of a URL or a path. */
export function isRegistryId(id: string): boolean {
  return id.length <= MAX_ID_CHARACTERS && ID.test(id);
}

export function registryUrl(id: string, extension: 'xml' | 'xhtml', table = id): string {
  if (!isRegistryId(id)) throw new RangeError(`${JSON.stringify(id)} is not the id of a registry`);
  return `https://www.iana.org/assignments/${id}/${id}.${extension}${table === id ? '' : `#${encodeURIComponent(table)}`}`;
}

/** Its name says that nothing has this value yet. */
export function isUnassigned({ name = '' }: Pick<StoredEntry, 'name'>): boolean {
  return /^\W{0,2}(?:unassigned|unallocated|not assigned)\b/i.test(name);
}

/** It only keeps a value free, so no section defines it. */
export function isPlaceholder(entry: Pick<StoredEntry, 'name'>): boolean {
  return isUnassigned(entry) || /^reserved\b/i.test(entry.name ?? '');
}
