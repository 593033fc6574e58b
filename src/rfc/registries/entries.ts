/** From cells to entries. Each table has columns of its own, so which holds the value and which the name is read from it. */
import { share } from '../support/collections';
import { MAIL_ADDRESS, PEOPLE_COLUMN, withoutNames } from './people';
import type { RecordCell, RawRegistry, RawTable } from './read-xml';
import { referencesOf, cellText } from './references';
import { type StoredEntry, isPlaceholder, isUnassigned, type Registry, type RegistryTable } from './registry';
import { keyOf, numberKey, type Radix, rangeOf, readSpan, type ValueSpan } from './values';

type CellsByColumn = Map<string, string>;

/** The likeliest first. */
const VALUE_COLUMNS = ['value', 'number', 'code', 'codepoint', 'address', 'addr', 'prefix', 'decimal'];
const NAME_COLUMNS = ['name', 'mnemonic', 'keyword', 'symbol'];
const DESCRIPTION_COLUMNS = ['description', 'meaning', 'semantics', 'designation'];
const IDENTIFIER_COLUMNS = ['value', 'name', 'label', 'description', 'file'];
/** The same value once more, in another base. */
const OTHER_BASE = /(?:^|_)(?:hex|hexadecimal|dec|decimal)(?:_|$)/;
const HEX_COLUMN = /(?:^|_)hex|^codepoint$/;
const DATE_OR_URL = /^\d{4}-\d\d(?:-\d\d)?$|^https?:/;
/** An object identifier is listed by its last number, under "iso.org.dod.internet.mgmt (1.3.6.1.2)". */
const OID_ARC = /\(([012](?:\.\d{1,10}){3,30})\)/;
/** A longer cell is a description, and nothing's name. */
const MAX_NAME_CHARACTERS = 100;
const MAX_NAME_WORDS = 8;
/** A column tells entries apart when this share of its cells differ. */
const DISTINCT_SHARE = 0.7;
const MOSTLY = 0.6;

interface Columns {
  value?: string;
  name?: string;
  /** Those that hold the value, each with its base. */
  numeric: Map<string, Radix>;
  telling: string[];
}

export function toRegistry(raw: RawRegistry): Registry {
  const { id, title, updated, movedTo } = raw;
  const filled = raw.tables.filter(({ records }) => records.length > 0);
  return { id, title, updated, movedTo, tables: filled.map((table) => readTable(raw, table)) };
}

function readTable(registry: RawRegistry, table: RawTable): RegistryTable {
  const { id, title, within, description, xrefs, records } = table;
  const rows = records.map((record) => rowOf(record, registry));
  // A media type is listed without the part before its slash, which is the id of its table.
  if (registry.id === 'media-types')
    for (const row of rows) if (row.has('name')) row.set('name', `${id}/${row.get('name')}`);
  const columns = columnsOf(rows);
  const arc = OID_ARC.exec(`${description} ${title}`)?.[1];
  if (arc && columns.value) {
    for (const row of rows) {
      const value = row.get(columns.value) ?? '';
      if (/^\d+$/.test(value) && !row.has('oid')) row.set('oid', `${arc}.${value}`);
    }
  }
  const ofTable = referencesOf(xrefs).flatMap((cited) =>
    cited.rfc ? { ...cited, ofTable: true as const } : [],
  );
  const entries = rows.map((row, at) => {
    const [entry, record = []] = [entryOf(row, columns), records[at]];
    const citesNothing = !isPlaceholder(entry) && !record.some((cell) => cell.xrefs);
    return { ...entry, references: citesNothing ? ofTable : referencesOf(record) };
  });
  const radix = columns.numeric.get(columns.value ?? '') ?? 10;
  // "0800" may be hex although no value beside it has a letter.
  const isNumber = ({ value = '' }: StoredEntry): boolean =>
    spansIn(value, radix).some(({ kind }) => kind === 'number') && (radix !== 10 || !/^0\d/.test(value));
  const hexShare = share(entries, ({ value = '' }) => /0x/i.test(value));
  const reserved = table.ranges.flatMap((range) => {
    const { value = '', registration_rule: name = '' } = Object.fromEntries(rowOf(range, registry));
    return /^(?:reserved|private|experimental)\b/i.test(name) ? { value, name } : [];
  });
  return {
    ...{ id, title: title || registry.title, within, entries },
    isNumeric: entries.every(isNumber) || undefined,
    isHex: hexShare > MOSTLY || [...columns.numeric.values()].includes(16) || undefined,
    reserved: reserved.length > 0 ? reserved : undefined,
  };
}

function rowOf(record: RecordCell[], { people, footnotes }: RawRegistry): CellsByColumn {
  const row: CellsByColumn = new Map();
  const add = (column: string, text: string): void => {
    // An address has its owner's name beside it. A value may only look like one: "TEAPbindkey@ietf.org".
    const isIdentifier = !/[ &:]/.test(text) && IDENTIFIER_COLUMNS.includes(column);
    if (!text || (MAIL_ADDRESS.test(text) && !isIdentifier)) return;
    const before = row.get(column);
    row.set(column, (before ? `${before}; ` : '') + withoutNames(text, people));
  };
  for (const cell of record) {
    if (PEOPLE_COLUMN.test(cell.column)) continue;
    add(cell.column, cellText(cell));
    for (const { type, data } of cell.xrefs ?? []) {
      const footnote = type === 'note' && footnotes.get(data);
      if (footnote) add('footnotes', `[${data}] ${cellText(footnote)}`);
    }
  }
  return row;
}

function columnsOf(rows: CellsByColumn[]): Columns {
  const cells = new Map<string, string[]>();
  for (const [column, text] of rows.flatMap((row) => [...row])) {
    if (!cells.has(column)) cells.set(column, []);
    if (!/^(?:unassigned|reserved)\b/i.test(text)) cells.get(column)?.push(text);
  }
  const all = [...cells.keys()];
  const cellsIn = (column: string): string[] => cells.get(column) ?? [];
  const isNumeric = (column: string): boolean =>
    share(cellsIn(column), (text) => !DATE_OR_URL.test(text) && spansIn(text, 10).length > 0) > MOSTLY;
  const telling = all.filter(
    (column) =>
      new Set(cellsIn(column)).size >= cellsIn(column).length * DISTINCT_SHARE &&
      share(cellsIn(column), (text) => !DATE_OR_URL.test(text)) > MOSTLY &&
      !/note|comment|ref|spec|file/.test(column),
  );
  const firstOf = (names: string[]): string | undefined => names.find((name) => cells.has(name));
  const value = firstOf(VALUE_COLUMNS) ?? telling.find(isNumeric);
  const words = telling.filter((column) => column !== value && !isNumeric(column));
  // In the table of DNS types the mnemonic is <type>, and comes before <description>.
  const name =
    firstOf(NAME_COLUMNS) ??
    words.find((column) => cellsIn(column).length > rows.length / 2 && !OTHER_BASE.test(column)) ??
    firstOf(DESCRIPTION_COLUMNS);
  // COSE's <value> is a type, such as "bstr", and the number is its <label>.
  const number = value && isNumeric(value) ? value : telling.find(isNumeric);
  const numeric = all.filter((column) => column === value || column === number || OTHER_BASE.test(column));
  return {
    value,
    name,
    numeric: new Map(numeric.map((column) => [column, radixOf(column, cellsIn(column))])),
    telling: words.filter((column) => column !== name),
  };
}

/** "002d" and "0080C2" give a column away as hex, and "001010" among its like as binary. */
function radixOf(column: string, cells: string[]): Radix {
  if (HEX_COLUMN.test(column)) return 16;
  const ends = cells.flatMap((text) => text.split('-'));
  if (ends.some((end) => /^0\d/.test(end)) && ends.every((end) => /^[01]{2,}$/.test(end))) return 2;
  const isHex = share(ends, (end) => /^[\da-f]+$/i.test(end.trim())) > MOSTLY;
  return isHex && ends.some((end) => /^\d+[a-f][\da-f]*$/i.test(end)) ? 16 : 10;
}

/** Also "192.0.0.170/32, 192.0.0.171/32", and "0 (0x0001)" and "192.0.0.0/24 [2]" without their remarks. */
function spansIn(text: string, radix: Radix): ValueSpan[] {
  const bare = text.split(/ ?[([]/)[0] ?? '';
  const whole = readSpan(bare, radix);
  if (whole) return [whole];
  // "FF0X::FB" is a multicast address in each of the 16 scopes.
  if (/^FF\wX:/i.test(bare))
    return [...'0123456789abcdef'].flatMap((scope) => readSpan(bare.replace(/X:/gi, `${scope}:`)) ?? []);
  const listed = bare.includes(',') ? bare.split(/, ?/).map((part) => readSpan(part, radix)) : [];
  return listed.every((span) => span !== undefined) ? listed : [];
}

/** "Internet (IN)" also goes by "Internet" and "IN"; "text/ecmascript - OBSOLETED" by its first part; a list by each. */
export function spellingsOf(text: string): string[] {
  const [, bare, remark] = /^(.{1,100}?)(?: ?\(([^()]{1,100})\)| - | \[)/.exec(text) ?? [];
  const spellings = [text, bare, remark, ...(text.includes('; ') ? text.split('; ') : [])];
  return spellings
    .filter((each) => each !== undefined)
    .filter((each) => each.length <= MAX_NAME_CHARACTERS && each.split(' ').length <= MAX_NAME_WORDS);
}

function entryOf(row: CellsByColumn, columns: Columns): Omit<StoredEntry, 'references'> {
  const cellOf = (column?: string): string | undefined => (column ? row.get(column) : undefined);
  const value = cellOf(columns.value);
  const name = [columns.name, ...DESCRIPTION_COLUMNS]
    .map(cellOf)
    .find((text) => text && spellingsOf(text).length > 0);
  const spans = [...columns.numeric].flatMap(([column, radix]) => spansIn(row.get(column) ?? '', radix));
  const keysOf = (texts: (string | undefined)[]): string[] =>
    texts.flatMap((text) => (text ? spellingsOf(text).map(keyOf) : []));
  const keys = new Set([
    ...keysOf([value, isUnassigned({ name }) ? undefined : name]),
    ...spans.filter(({ low, high }) => low === high).map(numberKey),
  ]);
  // "Maximum Segment Size" is also MSS.
  const initials = /^([A-Z])[A-Za-z]+ ([A-Z])[a-z]+ ([A-Z])[a-z]\S*$/
    .exec(name ?? '')
    ?.slice(1)
    .join('');
  const aliases = [...new Set(keysOf([...columns.telling.map(cellOf), row.get('oid'), initials]))].filter(
    (key) => !keys.has(key),
  );
  const ranges = [...new Map(spans.filter(({ low, high }) => low < high).map(rangeOf))];
  const isShown = ([column, text]: [string, string]): boolean =>
    (column === 'value' && text === value) || (column === 'name' && text === name);
  return {
    value,
    name,
    fields: Object.fromEntries([...row].filter((cell) => !isShown(cell))),
    keys: [...keys],
    aliases: aliases.length > 0 ? aliases : undefined,
    ranges: ranges.length > 0 ? ranges : undefined,
  };
}
