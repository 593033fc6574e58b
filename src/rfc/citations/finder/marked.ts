/** The words before or after a citation that are marked as quoted: by quotation marks, by ">", or as duvet does. */
import { BREAK, lineAt, type RunningText, type SourceLine } from './lines';
import { matchAt, type TextSpan } from './mention';
import { MAX_QUOTE_CHARACTERS, quotationOfLines, type Quotation, adjacentLines } from './quotation';

/** From a citation to an opening mark: "): ", " says that ", ' ("Range") reads, in part, '. */
const LEAD =
  /(?:\([^()\f]{0,80}\)|<\/\w{1,10}>|"?\/?>|[\p{L}\p{N}\s,:)\]>}*_`—–(-]|(?<=\p{L})['’](?=\p{L})|\.(?=\s{1,2}["“‘'])){0,120}?(?=["“‘«]|(?<!\p{L})')/uy;
/** From a closing mark to a citation: " (", " -- ", ", per ", ". See [". */
const TRAIL =
  /["”’»'][*_]{0,2}([.,]?\s{0,3}(?:[([<—–]|--?|@see)?\s{0,2}(?:(?:as )?(?:per|from|in|see|says|according to|source:|cf\.)\s)?[[<]?)$/i;
const SAYS =
  /\b(?:says?|said|states?|stated|reads|writes|quot(?:e|es|ing)|puts it|words)(?: that)?[\s,:*_]*$/i;
/** What may stand between a citation and the end of its line, when a block quotation follows. */
const LEAD_TO_BLOCK = /^[^.!?\f]{0,100}$|^[\])>]{0,2}\.$/;
const ATTRIBUTION = /^(?:[([—–]|--?|source:|from|&mdash;)\s?[[<*_]?$/i;
const MAX_NESTING = 3;
const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’', '«': '»' };

/** `bounds` are the end of the citation before this one, and the start of the next. */
export function markedQuotations(running: RunningText, span: TextSpan, bounds: TextSpan): Quotation[] {
  const annotated = annotation(running, span);
  if (annotated) return [annotated];
  return [
    markedAfter(running.text, span[1], bounds[1]),
    blockAfter(running, span[1], bounds[1]),
    markedBefore(running.text, span[0], bounds[0]),
    blockBefore(running, span),
  ].filter((found) => found !== undefined);
}

/** "//= type=test", "//= tracking-issue=12": any of duvet's settings but the one that names what is cited. */
function isOption({ kind, words }: SourceLine): boolean {
  return kind === 'setting' && /^(?!source\b)[\w-]+ ?=/.test(words);
}

/** "//= URL" or "//= source=URL" among its options, then "//# the words". */
function annotation(running: RunningText, [start]: TextSpan): Quotation | undefined {
  const at = lineAt(running, start);
  const line = running.lines[at];
  if (line?.kind !== 'setting' || !/^(?:source ?= ?)?$/.test(line.words.slice(0, start - line.start)))
    return undefined;
  const after = adjacentLines(running, at + 1, 1, (each) => each.kind === 'excerpt' || isOption(each));
  const excerpts = after.filter(({ kind }) => kind === 'excerpt');
  // Options between the words and another address open the next annotation.
  const isFollowed = running.lines[at + 1 + after.length]?.kind === 'setting';
  const lastExcerpt = after.findLastIndex(({ kind }) => kind === 'excerpt');
  const own = isFollowed ? after.slice(0, lastExcerpt) : after;
  const type = [...adjacentLines(running, at - 1, -1, isOption), ...own.filter(isOption)]
    .map(({ words }) => /^type ?= ?(\w+)/.exec(words)?.[1])
    .find(Boolean);
  const quotation = quotationOfLines(excerpts, 'said');
  return quotation && { ...quotation, type: type?.toLowerCase(), isAnnotation: true };
}

function markedAfter(text: string, end: number, next: number): Quotation | undefined {
  const lead = matchAt(LEAD, text, end)?.[0];
  if (lead === undefined || lead.includes(BREAK) || end + lead.length > next) return undefined;
  const open = end + lead.length;
  const close = pairedMark(text, open, 1);
  // A mark that was never closed would pair with one of a later paragraph.
  if (close === undefined || (close > next && text.slice(open, next).includes('\n\n'))) return undefined;
  // A word and a colon that open the next line are a key of YAML or the like.
  const isSetOff =
    (/:[\s*_]*$/.test(lead) && !/\n[a-z_-]+: $/.test(lead)) ||
    !/\p{L}/u.test(lead) ||
    /\bthat\s+$/.test(lead);
  const isClose = isSetOff && !/\w \w+ \w+ \w/.test(lead.replace(/\([^()]*\)/, ''));
  // 'the form (RFC 6838), which says "…"' may speak of the form.
  const tie = SAYS.test(lead) && !/^\),? which\b/.test(lead) ? 'said' : isClose ? 'set off' : 'near';
  return { text: text.slice(open + 1, close), span: [open, close + 1], tie };
}

function markedBefore(text: string, start: number, previous: number): Quotation | undefined {
  const from = Math.max(previous, start - 30);
  const trail = TRAIL.exec(text.slice(from, start));
  if (!trail || trail[0].includes(BREAK)) return undefined;
  const close = from + trail.index;
  const open = pairedMark(text, close, -1);
  if (open === undefined) return undefined;
  const link = trail[1] ?? '';
  const isSetOff = /[([—–\n-]|per|from|according|source/i.test(link);
  const tie = /says/i.test(link) ? 'said' : isSetOff ? 'set off' : 'near';
  return { text: text.slice(open + 1, close), span: [open, close + 1], tie };
}

/** The other end of a quotation, which may hold quotations of its own: "The "close" option MUST be sent". */
function pairedMark(text: string, from: number, step: 1 | -1): number | undefined {
  const mark = text.charAt(from);
  const opener = step === 1 ? mark : Object.keys(CLOSERS).find((each) => CLOSERS[each] === mark);
  const closer = CLOSERS[opener ?? ''];
  const sideAt = (at: number): number => {
    const [before, character, after] = [text[at - 1] ?? ' ', text[at], text[at + 1] ?? ' '];
    if (character === opener && /[\s([*_:]/.test(before) && /\S/.test(after)) return 1;
    return character === closer && /\S/.test(before) && !/[\p{L}\p{N}]/u.test(after) ? -1 : 0;
  };
  if (sideAt(from) !== step) return undefined;
  for (let at = from, depth = 0; Math.abs(at - from) <= MAX_QUOTE_CHARACTERS; at += step) {
    if (text[at] === undefined || text[at] === BREAK || Math.abs(depth) > MAX_NESTING) break;
    if ((text[at] === opener || text[at] === closer) && (depth += sideAt(at)) === 0) return at;
  }
  return undefined;
}

function blockAfter(running: RunningText, end: number, next: number): Quotation | undefined {
  const { text, lines } = running;
  const at = lineAt(running, end - 1);
  if (lines[at]?.kind === 'blockquote') return undefined;
  // The sentence may end on the next line, and an empty one may follow.
  const first = [1, 2, 3].map((step) => at + step).find((index) => lines[index]?.kind === 'blockquote') ?? -1;
  const start = lines[first]?.start;
  if (start === undefined || start > next) return undefined;
  const lead = text.slice(end, start).trim();
  if (!LEAD_TO_BLOCK.test(lead) || lead.includes('\n\n')) return undefined;
  const block = adjacentLines(running, first, 1, isQuotedLine);
  // "> **Note:** …" is the writer's own.
  if (/^(?:\[!|\*\*\w+:?\*\*)/.test(block[0]?.words ?? '')) return quotationOfLines(block, 'near');
  const isSetOff = lead.endsWith(':') || !/[\p{L}.]/u.test(lead);
  return quotationOfLines(block, SAYS.test(lead) ? 'said' : isSetOff ? 'set off' : 'near');
}

/** It stands behind ">", and is not the attribution. */
function isQuotedLine({ kind, words }: SourceLine): boolean {
  return kind === 'blockquote' && !/^(?:[—–]|-- )/.test(words);
}

/** "> The words.", then "> — RFC 9110" or "(RFC 9110)". */
function blockBefore(running: RunningText, [start, end]: TextSpan): Quotation | undefined {
  const { text, lines } = running;
  const at = lineAt(running, start);
  const from = lines[at]?.start ?? 0;
  const before = start - from > 12 ? undefined : text.slice(from, start);
  const last = lines[at - 1]?.words === '' ? at - 2 : at - 1;
  // Alone on its line, it needs no dash.
  const isAlone =
    /^[[<*_]?$/.test(before ?? '-') && /^[\])>*_.]{0,3}(?:[\n\f]|$)/.test(text.slice(end, end + 4));
  if (!isAlone && !ATTRIBUTION.test(before ?? '')) return undefined;
  const block = adjacentLines(running, last, -1, isQuotedLine);
  return quotationOfLines(block, isAlone && last < at - 1 && lines[at]?.indent === 0 ? 'near' : 'set off');
}
