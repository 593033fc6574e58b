/** Tells source code from artwork, and finds the ends of modules, which hold prose of their own. */
import { share } from '../../../support/collections';
import type { Verbatim } from '../../../document/model';
import { enclosureFinder, endFinder, findEnclosures } from '../../modules';
import { layout, type Line, MAX_SHAPED_LINE } from '../lines';
import { isCodeLine, isRuled } from './prose';

/** What opens and what closes a part of a module, which is code whatever it looks like. */
const FRAGMENTS = [
  {
    opens: /^(?:[A-Z][\w-]* +(?:\{[^}]*\} +)?)?(?:PIB-)?DEFINITIONS\b[A-Z ]*(?:::=(?: +BEGIN)?)?$/,
    closes: /^END\b(?! [a-z])/,
  },
  { opens: /^[a-z][\w-]* +(?:OBJECT|MODULE|NOTIFICATION|TRAP)-[A-Z]+$/, closes: /::= *[{\d]/ },
];

/** The first that fits names the language. */
const LANGUAGES: [language: string, sign: RegExp][] = [
  ['c', /^ *typedef (?:struct|enum|union) \{$/m],
  ['yang', /^ *(?:(?:sub)?module|container|leaf|leaf-list|grouping|typedef) [\w.-]+ \{$/m],
  ['mib', /\b(?:OBJECT-TYPE|MODULE-IDENTITY|TEXTUAL-CONVENTION|OBJECT-GROUP)$/m],
  [
    'asn.1',
    /::= *(?:SEQUENCE|SET|CHOICE|INTEGER|ENUMERATED|BEGIN|OCTET|BIT|OBJECT|CLASS|\{|\[\w)|IDENTIFIER +::=/,
  ],
  ['bnf', /::= /],
  ['c', /^ *#(?:include|define|ifn?def)\b|^ *(?:static|void|unsigned) [\w *]{1,60}\(/m],
  ['xml', /^ *<\?xml |^ *<\/[\w:.-]+>$/m],
  ['http-message', /^(?:HTTP\/1\.[01] \d{3} |[A-Z]{3,7} \S{1,160} HTTP\/1\.[01]$)/m],
  ['json', /^ *"[^"\n]{1,60}" ?: ?["[{\dtfn]/m],
  [
    'abnf',
    /^ {0,12}[A-Za-z][\w-]{0,60} +=\/? +(?:["%[(<]|\d{0,3}[*#]|\d{1,3}[A-Za-z(]|[A-Za-z][\w-]{0,60}(?: +[/|"[*A-Za-z]| +\d{0,3}\*| +;))/m,
  ],
  ['abnf', /^[a-z][a-z-]{2,60} += [a-z][a-z-]{2,60}$/],
];

/** Strings, prose, comments and character values, in which anything may stand. */
const ABNF_LITERALS = /<">|(?:%[is])?"[^"\n]{0,160}"|<[^<>]{1,400}>|;.*|%[bdx][\da-f.-]+/gi;
/** Test vectors, formulas and CDDL have "=" too, but also other signs, or numbers that repeat nothing. */
const NOT_ABNF = /[^\w\s=/|()[\]*#-]|\b0x|(?<![\w-])\d+$/m;

const MIN_FILE_LINES = 20;
const SAMPLED_LINES = 400;
const MIN_CODE_SHARE = 0.3;

/** Gives the end of the module or marked code that opens at a line. */
export function enclosuresOf(lines: Line[], takesFiles = true): (at: number) => number | undefined {
  const until = endFinder(lines);
  const fileAt = enclosureFinder(lines);
  return (at) => {
    const first = lines[at];
    if (!first || first.text.length > MAX_SHAPED_LINE) return undefined;
    const file = fileAt(at);
    if (file && (takesFiles || file.kind === 'marked' || file.kind === 'yang')) return file.end;
    const kind = FRAGMENTS.find(({ opens }) => opens.test(first.text));
    return kind && until(kind, at, ({ text }) => kind.closes.test(text.slice(-MAX_SHAPED_LINE)));
  };
}

/** The lines of each file that is too long to be an example inside a list item: [start, end). */
export function longFiles(lines: Line[]): { start: number; end: number }[] {
  return findEnclosures(lines).filter(({ start, end }) => end - start >= MIN_FILE_LINES);
}

export function verbatimOf(lines: Line[], keepsBlankLines = false): Verbatim {
  const text = layout(lines, keepsBlankLines);
  const sample = lines
    .slice(0, SAMPLED_LINES)
    .filter((line) => line.text.length <= MAX_SHAPED_LINE && line.indent <= MAX_SHAPED_LINE);
  const marked = text.startsWith('<CODE BEGINS>');
  if (!marked && share(sample, (line) => isRuled(line.text) && !isCodeLine(line.text)) > MIN_CODE_SHARE)
    return { type: 'artwork', text };
  const sampled = sample.length === lines.length ? text : layout(sample);
  const language = LANGUAGES.find(([, sign]) => sign.test(sampled))?.[0];
  if (language === 'abnf' && NOT_ABNF.test(sampled.replace(ABNF_LITERALS, ' x ')))
    return { type: 'sourcecode', text };
  if (language) return { type: 'sourcecode', text, language };
  const isCode = marked || share(sample, (line) => /[{};]$/.test(line.text)) > MIN_CODE_SHARE;
  return { type: isCode ? 'sourcecode' : 'artwork', text };
}
