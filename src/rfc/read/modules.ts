/** Where a module, a marked file or a C source begins and ends, among lines that may hold anything else. */
import type { Line } from './text/lines';

type SourceLine = Pick<Line, 'text' | 'indent'>;

export interface Enclosure {
  kind: 'marked' | 'sentinel' | 'yang' | 'asn1' | 'c';
  /** The index after its last line. */
  end: number;
  name?: string;
}

const MAX_HEAD_LINES = 24;
const MAX_LINE = 200;
/** `module ietf-ip {`, with the brace on this line or the next. */
const YANG_HEAD = /^(?:sub)?module +["']?([\w.-]+)["']?(?: *\{ *(?:\/\/.*)?)?$/;
const ASN1_NAME = /^[A-Z][\w-]*\s*(?:$|\{|--|(?:PIB-)?DEFINITIONS\b)/;
/** Spares the lines of running text. */
const MAY_OPEN = new RegExp(`^(?:[</#]|(?:sub)?module |${ASN1_NAME.source})`);
/** `Lamps-2021 { iso(1) 3 } DEFINITIONS IMPLICIT TAGS ::= BEGIN`, over any number of lines. */
const ASN1_HEAD = /^([A-Z][\w-]*)(?:\s*\{[^{}]*\}\s*|\s+)(?:PIB-)?DEFINITIONS\b[A-Z\s]*::=\s*BEGIN\b/;
const ASN1_COMMENT = /--.*?(?:--|$)/g;
const DIRECTIVE = /^# *(?:include *[<"]|define \w|ifn?def \w|if |else|elif|endif|undef|pragma)/;
/** Outside comments and braces: a declaration, or the start of one. */
const C_LINE =
  /^(?:\/[/*]|[{}]|(?:static|extern|typedef|struct|enum|union|const|unsigned|void|int|char|long|u?int\d+_t)\b)|[;{]\s*(?:\/[/*].*)?$|^[\w *]{1,60} ?\([\w *,[\]]*\)?$|^\w+$/;

/** `/* MD5.H - header file`, or `sha.h` between stars: a comment that opens with the name of its file. */
const BANNER = /^ *\/\*[\s*]*([\w-]+\.[ch])(?![\w.])/gim;

/** A source with banners of several names holds several files, and goes by none of them. */
export function nameInBanner(source: string): string | undefined {
  const [first, ...others] = source.trimStart().matchAll(BANNER);
  return first?.index === 0 && others.every(([, name]) => name === first[1]) ? first[1] : undefined;
}

type Closes = (line: SourceLine) => boolean;

/** Gives the index after the line that closes a thing, or 0. No failed search is repeated: time stays linear. */
export function endFinder(lines: SourceLine[]): (thing: unknown, at: number, closes: Closes) => number {
  const unclosed: unknown[] = [];
  return (thing, at, closes) => {
    if (unclosed.includes(thing)) return 0;
    for (let end = at, line = lines[end]; line; line = lines[++end]) if (closes(line)) return end + 1;
    unclosed.push(thing);
    return 0;
  };
}

/** Gives what opens at a line. */
export function enclosureFinder(lines: SourceLine[]): (at: number) => Enclosure | undefined {
  const until = endFinder(lines);
  let notCUntil = 0;
  const open = (at: number, { text, indent }: SourceLine): Enclosure | undefined => {
    if (text.startsWith('<CODE BEGINS>'))
      return { kind: 'marked', end: until('marked', at, (line) => line.text.endsWith('<CODE ENDS>')) };
    if (text.startsWith('///')) return { kind: 'sentinel', end: sentinelEnd(lines, at) };
    if (text.startsWith('/*') || DIRECTIVE.test(text)) {
      if (at < notCUntil) return undefined;
      const end = cSourceEnd(lines, at);
      const own = lines.slice(at, end).map((line) => line.text);
      const isNamed = nameInBanner(own.join('\n')) && own.some((line) => line.endsWith(';'));
      if (isNamed || own.some((line) => DIRECTIVE.test(line))) return { kind: 'c', end };
      notCUntil = end;
    }
    const yang = YANG_HEAD.exec(text)?.[1];
    if (yang && (text.includes('{') || lines[at + 1]?.text === '{'))
      return { kind: 'yang', name: yang, end: until('yang', at, yangCloser(indent)) };
    const asn1 = ASN1_NAME.test(text) && asn1Name(lines.slice(at, at + MAX_HEAD_LINES));
    return asn1 ? { kind: 'asn1', name: asn1, end: until('asn1', at, asn1Closer()) } : undefined;
  };
  return (at) => {
    const line = lines[at];
    const found =
      line && line.text.length <= MAX_LINE && MAY_OPEN.test(line.text) ? open(at, line) : undefined;
    return found && found.end > at ? found : undefined;
  };
}

function asn1Name(head: SourceLine[]): string | undefined {
  if (!head.some(({ text }) => text.includes('DEFINITIONS'))) return undefined;
  return ASN1_HEAD.exec(head.map(({ text }) => text.replace(ASN1_COMMENT, ' ')).join(' '))?.[1];
}

/** A MACRO has an END of its own, and a description may have a line that begins with the word. */
function asn1Closer(): Closes {
  let macros = 0;
  return ({ text }) => {
    if (/^[A-Z][\w-]* +MACRO\b/.test(text)) macros++;
    return /(?:^|[};] +)END *(?:--.*)?$/.test(text.slice(0, MAX_LINE)) && macros-- === 0;
  };
}

/** The brace that balances the first; in a sketch whose braces do not balance, the one under the word "module". */
function yangCloser(margin: number): Closes {
  const depthAfter = braceCounter(true);
  return ({ text, indent }) => {
    const depth = depthAfter(text);
    return text.includes('}') && (depth === 0 || (text.startsWith('}') && indent <= margin));
  };
}

/** Follows braces, comments and strings from line to line. The depth is undefined inside a comment or a string. */
function braceCounter(hasLongStrings: boolean): (text: string) => number | undefined {
  let depth = 0;
  let closer = '';
  return (text) => {
    for (const [token] of text.matchAll(/\\[\\"]|\/\*|\*\/|(?<!:)\/\/|["'{}]/g)) {
      if (closer) closer = token === closer ? '' : closer;
      else if (token === '//') break;
      else if (token === '/*') closer = '*/';
      else if (token === '"' || token === "'") closer = token;
      else depth += Number(token === '{') - Number(token === '}');
    }
    if (!hasLongStrings && closer !== '*/') closer = '';
    return closer ? undefined : depth;
  };
}

/** `/// const NFS4_FHSIZE = 128;`: the lines that an RFC tells its readers to take out with grep. */
function sentinelEnd(lines: SourceLine[], at: number): number {
  let end = at;
  while (/^\/\/\/(?: |$)/.test(lines[end]?.text ?? '') || (end > at && lines[end]?.text === '')) end++;
  return end;
}

/** After the last declaration, comment or directive before a line that is none. */
function cSourceEnd(lines: SourceLine[], at: number): number {
  const depthAfter = braceCounter(false);
  let end = at;
  let isOpen = false;
  for (let next = at, line = lines[next]; line; line = lines[++next]) {
    const text = line.text.slice(0, MAX_LINE);
    if (!text) continue;
    if (text.startsWith('<CODE') || !(isOpen || DIRECTIVE.test(text) || C_LINE.test(text))) break;
    // A long string is written as one literal on each line.
    isOpen = depthAfter(text) !== 0 || /[\\,(=]$|^".*"$/.test(text);
    const isAfterMacro = lines[next - 1]?.text.endsWith('\\');
    if (!isOpen && (isAfterMacro || DIRECTIVE.test(text) || /(?:[;}]|\*\/)$|\/\//.test(text))) end = next + 1;
  }
  return end;
}

/** Every enclosure that no other holds, with the line that it starts at. */
export function findEnclosures(lines: SourceLine[]): (Enclosure & { start: number })[] {
  const enclosureAt = enclosureFinder(lines);
  const found = [];
  for (let start = 0; start < lines.length;) {
    const enclosure = enclosureAt(start);
    if (enclosure) found.push({ ...enclosure, start });
    start = enclosure?.end ?? start + 1;
  }
  return found;
}
