/** Reads one line of a hex dump or of a labelled value. */

export interface HexRow {
  label?: string;
  /** Lower case. A line may end inside a byte. */
  digits: string;
  /** The digits in each group of the row's first. */
  groupWidth: number;
  hasPrefix: boolean;
  offset?: string;
  /** What stands after the bytes. */
  remark: string;
  /** Its ASCII gutter shows these bytes, or others. */
  hasGutter?: boolean;
  contradictsGutter?: boolean;
  /** Wide gaps part groups of unlike widths, as they do the columns of a table. */
  hasColumns?: boolean;
}

const MAX_LINE = 4000;
/** `016  e9 7e`, `0x0010:  4500 0054`, `00000010  4500` */
const OFFSET = /^(?:0x)?([\da-f]{3,8}|[\da-f]?\d(?=:))(?::\s+|\s+)(?=([\da-f]{2,8}) ?)/i;
const COLON_BYTES = /^:?[\da-f]{1,2}(?:: ?[\da-f]{1,2}| [\da-f]:[\da-f]{2})+:?(?![\w:])/i;
const GROUP = /^(?:0x)?([\da-f]+)(?:,? +|,?$|(?=[.;)\]"']+$))/i;
/** What may follow bytes after a single space: `(42 octets)`, `[hdr]`, `// nonce`, a full stop. */
const CLOSE_REMARK = /^(?:$|[([}#;|]|\/[/*]|--|[.,"')\]]+$)/;
/** `Key = `, `CBC IV out:`, `In   `. A label may hold marks of its own, so each is tried. */
const LABEL_END = /[:=] *["'[]?|\s{2,}| (?=(?:0x)?[\da-f]{16})/gi;
/** `179 02  128:   INTEGER`: dumpasn1's offset, tag and length. */
export const ASN1_COLUMNS = /^(?:\d+ +)?(?:\d+|[\dA-F]{2}) +(\d+): [. ]*(?=[A-Z][A-Za-z]\w|\[)/;

/** `above` is the row on the line before, which tells an offset from bytes where the line alone does not. */
export function readRow(line: string, above?: HexRow): HexRow | undefined {
  const text = line.trim();
  if (text.length > MAX_LINE || !/[\da-f]{2}/i.test(text) || ASN1_COLUMNS.test(text)) return undefined;
  const bare = readDumpRow(text, above) ?? readBytes(text.replace(/^: +(?:[.:] +)*/, ''));
  // "AD  = 01 02" and "AAD (1 bytes) = 01" begin with a label that is hex itself.
  if (bare && !/^[:=]/.test(bare.remark) && !/^[a-f]+ \([^()]*\) *[:=]/i.test(text)) return bare;
  for (const { 0: mark, index } of text.matchAll(LABEL_END)) {
    const label = text.slice(0, index).replace(/(?<![\s:=])[\s:=]+$/, '');
    const row = readBytes(text.slice(index + mark.length));
    if (!row || /^[:=]/.test(row.remark) || label.split('(').length > label.split(')').length) continue;
    // Hex before the mark is another value, or the first part of something that this cannot read.
    if (/= *(?:0x)?[\da-f]{8,}, [^()]*$/i.test(label)) return undefined;
    return /(?:^|[\s:=*])(?:0x)?(?=[a-f]*\d)(?:[\da-f]{8,}|[\da-f]{2}[ :][\da-f]{2})$/i.test(label)
      ? undefined
      : { ...row, label };
  }
  return undefined;
}

function readDumpRow(text: string, above?: HexRow): HexRow | undefined {
  const [prefix, offset = '', group = ''] = OFFSET.exec(text) ?? [];
  // "518a54a2 15" below whole words is the end of their value, and "a0:" below "90:" is no label.
  if (!above?.offset && /^\w+ \w+(?:$| [ (])/.test(text) && offset.length === above?.groupWidth)
    return undefined;
  const isOffset =
    prefix &&
    (prefix.includes(':') ||
      (offset.length !== group.length && (group.length === 2 || / {2}$/.test(prefix))));
  const row =
    isOffset && (above?.offset || /^\d/.test(offset)) && (offset.length > 2 || /^0|[068]$|[24]$/.test(offset))
      ? readBytes(text.slice(prefix.length))
      : undefined;
  return row && { ...row, offset };
}

function readBytes(text: string): HexRow | undefined {
  const colons = COLON_BYTES.exec(text)?.[0];
  if (colons) {
    const remark = text.slice(colons.length).trim();
    const digits = colons.replace(/[: ]/g, '').toLowerCase();
    const isBytes = CLOSE_REMARK.test(remark) && !/:[\da-f]:/i.test(colons);
    return isBytes ? { digits, groupWidth: 2, hasPrefix: false, remark } : undefined;
  }
  const hasPrefix = /^0x/i.test(text);
  let [digits, groupWidth, at, isSetOff, hasColumns] = ['', 0, 0, false, false];
  for (let match; (match = GROUP.exec(text.slice(at))); at += match[0].length) {
    const [whole, group = ''] = match;
    const rest = text.slice(at);
    if (digits && gutterMatch(digits, rest) === 'same') break;
    // After a wide gap, "16 bytes" and "face value" are remarks.
    if (
      isSetOff &&
      !/^(?:(?:0x)?(?:[\da-f]{2})+,?(?: |$))+(?: |$|[([])/i.test(rest) &&
      !/^[\da-f]{2} [\da-f]{2} /i.test(rest)
    )
      break;
    // Words such as 0x67452301 are numbers, whose bytes have no order.
    if (digits && group.length > 2 && /^0x/i.test(whole)) return undefined;
    if (digits && group.length % 2 === 1) return undefined;
    hasColumns ||= isSetOff && (group.length > groupWidth || groupWidth % 2 === 1);
    groupWidth ||= group.length;
    digits += group.toLowerCase();
    isSetOff = whole.endsWith('  ');
  }
  const remark = text.slice(at);
  if (digits.length < 2 || (/^[a-f]{1,7}$/.test(digits) && groupWidth > 2 && !/^(?:$|\(\d)/.test(remark)))
    return undefined;
  const gutter = gutterMatch(digits, remark);
  if (!isSetOff && !CLOSE_REMARK.test(remark) && gutter !== 'same') return undefined;
  return {
    digits,
    groupWidth,
    hasPrefix,
    hasColumns,
    remark: gutter === 'same' ? '' : remark,
    hasGutter: gutter === 'same',
    contradictsGutter: gutter === 'other',
  };
}

/** `n.5.%h..`, `|GET /|`, `| GET /` or `("Jefe")` beside bytes. It is a gutter if it has their length and most of their characters. */
function gutterMatch(digits: string, remark: string): 'same' | 'other' | undefined {
  if (!remark || remark.length > digits.length / 2 + 4) return undefined;
  const shown = (digits.match(/../g) ?? []).map((pair) => {
    const code = Number.parseInt(pair, 16);
    return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : '.';
  });
  const printed = remark.replace(/^\("(.*)"\)$|^\|(.*)\|$|^\| /, '$1$2').trim();
  const expected = shown.join('').trim();
  if (printed.length !== expected.length) return undefined;
  // Dumps differ in which characters they print as dots.
  const wrong = [...printed].filter(
    (sign, at) => sign !== expected[at] && sign !== '.' && expected[at] !== '.',
  );
  const same = [...printed].filter((sign, at) => sign === expected[at]);
  if (same.length <= printed.length / 2) return undefined;
  return wrong.length === 0 ? 'same' : 'other';
}
