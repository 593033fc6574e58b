/** A question about a registry: "TLS alert 116", "what does 0x13,0x01 mean?". Any of its parts may be the value or the name. */
import { isSmallTalk, isStopWord, joined, stem, wordSet } from '../../rfc/language/terms';
import { keyOf, numberKey, readSpan, type ValueSpan } from '../../rfc/registries/values';
import { termsIn } from '../../store/catalog/registries/directory';

export interface QuestionPart {
  text: string;
  /** Its words, each as a term. */
  terms: string[];
  /** All of it as one term, and as one with the part after it. */
  whole: string;
  withNext?: string;
  /** The numbers or the address that it can be read as. */
  spans: ValueSpan[];
  /** It may only be how the question is put: "what", "mean", "IANA". */
  isOptional: boolean;
}

/** Some neighbouring parts, as a key that an entry may have. */
interface CandidateKey {
  key: string;
  text: string;
  parts: QuestionPart[];
}

export interface ParsedQuestion {
  text: string;
  parts: QuestionPart[];
  /** Those that an answer has to account for. */
  asked: QuestionPart[];
  hasAddress: boolean;
  /** The longest first, beginning with the whole question. */
  keys: CandidateKey[];
}

const ASKING = wordSet(
  `iana registry registries registered assigned allocated mean means meaning stand stands defined defines list
  look lookup find show tell called belong belongs rfc section spec hex decimal oid value values number numbers name`,
);
const MAX_PARTS = 16;
const MAX_PARTS_IN_KEY = 8;
/** One value each: "0x13, 0x01", "65,281", "tcp/22"; and a word with its value: "alg(-7)", "TYPE65". */
const RESPELLINGS: [RegExp, string][] = [
  [/(?:\b0|\\)x([\da-f]{2}),? ?[0\\]x([\da-f]{2})\b/gi, '0x$1,0x$2'],
  [/(?<=(?:^|\s)\d{1,3}(?:,\d{3}){0,5}),(?=\d{3}\b)/g, ''],
  [/\b(?:tcp|udp)\/\d+\b|\b\d+\/(?:tcp|udp)\b/gi, 'port $&'],
  [/(?<=[a-z\d])\((?=-?\d\w*\))|(?<=\b(?:type|class))(?=\d+\b)/gi, ' '],
];
/** "TLS 1.3": a table serves all versions of its protocol. */
const VERSION = /^\d\.\d$/;
const AROUND = /^[("'`[{<#“‘]{1,3}|[)"'`\]}>?!,;.”’]{1,4}$/g;

export function readQuestion(written: string): ParsedQuestion {
  // Text that is copied from a page may have full-width digits, or a dash for a minus.
  const text = written.normalize('NFKC').replace(/[\p{Pd}−]/gu, '-');
  const parts = RESPELLINGS.reduce((all, [form, plain]) => all.replace(form, plain), text)
    .split(/\s+/)
    .flatMap((word) => partsOf(word.replace(AROUND, '')))
    .slice(0, MAX_PARTS);
  for (const [at, part] of parts.entries()) {
    const next = parts[at + 1];
    if (next) part.withNext = stem(joined(part.text + next.text));
    if (next && /^rfc$/i.test(part.text) && /^\d+$/.test(next.text)) next.isOptional = true;
  }
  if (parts.every(({ isOptional }) => isOptional)) for (const part of parts) part.isOptional = false;
  const keys = [{ key: keyOfWords(text), text, parts }];
  for (let length = Math.min(parts.length, MAX_PARTS_IN_KEY); length > 0; length--) {
    for (let start = 0; start + length <= parts.length; start++)
      keys.push(...keysOf(parts.slice(start, start + length)));
  }
  const asked = parts.filter(({ isOptional }) => !isOptional);
  const hasAddress = asked.some(({ spans }) => spans.some(({ kind }) => kind !== 'number'));
  return { text, parts, asked, hasAddress, keys };
}

/** Or an address. */
export function isNumber({ spans }: QuestionPart): boolean {
  return spans.length > 0;
}

/** A slash parts "853/tcp" and "HTTP/2", but not "10.0.0.0/8". */
function partsOf(word: string): QuestionPart[] {
  const pieces = readSpan(word) ? [word] : word.split(/[/:=]/).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  return pieces.map((text, at) => {
    const isVersion = /^\d(?:\.\d)?$/.test(text) && /^[a-z]+$/i.test(pieces[at - 1] ?? '');
    // The numbers of "1.3.6.1" mean nothing apart.
    const isDotted = /^\d+\.[\d.]+$/.test(text);
    const lower = text.toLowerCase();
    // In capitals it is a name: the DNS types "A" and "ANY", the method "GET".
    const isAsked = ASKING.has(lower) || isStopWord(lower) || isSmallTalk(lower) || /^what['’]s$/.test(lower);
    return {
      text,
      terms: isDotted ? [] : termsIn(text),
      whole: isDotted ? keyOf(text) : stem(joined(text)),
      spans: isVersion ? [] : spansOf(text),
      isOptional:
        VERSION.test(text) || (isAsked && (text !== text.toUpperCase() || /^(?:I|IANA|RFC)$/.test(text))),
    };
  });
}

/** "c02f" is hex without saying so. */
function spansOf(text: string): ValueSpan[] {
  const span = readSpan(text) ?? (/\d/.test(text) ? readSpan(text, 16) : undefined);
  return span ? [span] : [];
}

/** Without its signs, "::1" would be the number 1. */
function keyOfWords(text: string): string {
  const span = readSpan(text);
  return span?.kind === 'ipv6' && span.low === span.high ? numberKey(span) : keyOf(text);
}

function keysOf(parts: QuestionPart[]): CandidateKey[] {
  const text = parts.map((part) => part.text).join(' ');
  const spans = parts.length === 1 ? (parts[0]?.spans ?? []) : [];
  const keys = [
    keyOfWords(text),
    ...spans.filter(({ low, high }) => low === high).map(numberKey),
    // An enhanced mail status code is listed without its class: 5.7.1 as X.7.1.
    ...(/^[245]\.\d{1,3}\.\d{1,3}$/.test(text) ? [keyOf(`X${text.slice(1)}`)] : []),
  ];
  return keys.map((key) => ({ key, text, parts }));
}
