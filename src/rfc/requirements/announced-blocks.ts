/** How many of the blocks after a lead-in are what it announces. */
import type { Block, List } from '../document/model';
import { findKeywords } from '../language/keywords';
import { paragraphText } from '../document/blocks';
import { endsSentence } from './lists';

export interface AnnouncedBlocks {
  blocks: Block[];
  /** Nothing marks the end, so the paragraphs after these may belong to them too. */
  isOpen?: true;
}

/** "or", "- OR -", "and/or", "or else:" on a line of its own, between two items. */
export const CONNECTIVE = /^[-( *]{0,4}(?:and|or|and\/or|or else|else|then|and then|either)[-) *,:]{0,4}$/i;
const ENDS_OPEN = /(?:[,;]|[ ,;](?:and|or|AND|OR|and\/or),?)$/;
const ENDS_IN_CONJUNCTION = / (?:and|or|and\/or),?$/i;
const CAPITALS = /^[A-Z]{3,20}$/;
const REMARK = /^\(?(?:Notes?\b|NOTES?\b|N\.B\.|For example|Example|e\.g\.)/;
/** The forms that bare paragraphs take when they are items. */
const SHAPES = [
  /^[([]?(?:\d{1,2}|[a-z]|[ivx]{2,4})[)\]]/, // a)the request
  /^(?:(?:Step|STEP|Case|Rule) )?\d{1,2}[.:]? /, // 1 If there is
  /^[-*+>=.#~_•]{1,3} ?[^-*+>=.#~_]/, // => the value
  /^[^ ]{1,40}(?: [^ ]{1,20}){0,4}?(?::| --?| ==?) \S/, // Protocol: The transport
  /^[a-z<"']/,
];
/** "... MUST process it as follows." and "the following steps" may be answered by plain paragraphs. */
export const PROCEDURE =
  /\bas follows\b|\b(?:following|these) (?:\w{1,15} ){0,2}(?:steps|procedures?|algorithm|rules|actions|guidelines|requirements|checks?|conditions|behaviou?r|way|manner)\b|\bthe following[:.]$/;
const NAMES_DISPLAY = /\b(?:[Tt]able|[Ff]igure|diagram)\b/;
const MAX_INTERRUPTIONS = 6;
const MAX_STEPS = 10;
const MAX_BARE_ITEM = 100;

/** The words that a block ends with. */
function endOf(block: Block | undefined): string {
  if (block?.type === 'list') return endOf(block.items.at(-1)?.blocks.at(-1));
  return block && 'text' in block ? block.text.slice(-12) : '';
}

/** `blocks[start]` is the first block after the lead-in. */
export function announcedBlocks(lead: string, blocks: Block[], start: number): AnnouncedBlocks {
  const first = blocks[start] as Block;
  // The headings of a table or a figure may have been read as a paragraph or a term.
  const isHeading =
    first.type === 'text' ? !endsSentence(first.text) : first.type === 'list' && first.items.length === 1;
  const second = blocks[start + 1]?.type ?? 'text';
  if (isHeading && second !== 'text' && second !== 'list' && NAMES_DISPLAY.test(lead))
    return { blocks: blocks.slice(start, start + 2) };
  if (first.type === 'text') return announcedParagraphs(lead, blocks, start);
  let end = start + 1;
  for (let next = endOfNextPiece(blocks, start, end); next; next = endOfNextPiece(blocks, start, end))
    end = next;
  return { blocks: blocks.slice(start, end) };
}

/** The end of the next piece of a list, table or figure that stopped before `end`. */
function endOfNextPiece(blocks: Block[], start: number, end: number): number | undefined {
  const [first, last, next] = [blocks[start], blocks[end - 1], blocks[end]];
  if (!first || !next) return undefined;
  if (CONNECTIVE.test(paragraphText(next) ?? '')) return blocks[end + 1] && end + 2;
  if (ENDS_IN_CONJUNCTION.test(endOf(last))) return end + 1;
  if (endOf(last).endsWith(';') && /^\S+(?: and| or)?$/.test(paragraphText(next) ?? '')) return end + 1;
  if (last?.type === 'list' && next.type !== 'text' && endOf(last).endsWith(':')) return end + 1;
  if (first.type !== 'list')
    return next.type === first.type && !(last && 'caption' in last) ? end + 1 : undefined;
  if (isMisreadItem(first, next)) return end + 1;
  const list = blocks
    .slice(start, end)
    .findLast((block): block is List => block.type === 'list' && block.style === first.style);
  for (let at = end; at <= end + MAX_INTERRUPTIONS; at++) {
    const block = blocks[at];
    if (block?.type === 'list' && continuesList(list ?? first, block, blocks.slice(end, at))) return at + 1;
    if (!block || isRuleLeadIn(block)) break;
  }
  return undefined;
}

/** An item that is set a little differently reads as a term or a paragraph: "OR", "2. Nick", "HDRS requests that". */
function isMisreadItem({ style, items }: List, block: Block): boolean {
  if (block.type === 'text')
    return CAPITALS.test(items[0]?.term ?? '') && /^(?!NOTE)[A-Z]{3,20} [a-z]/.test(block.text);
  const term = (block.type === 'list' && block.items[0]?.term) || '';
  return CONNECTIVE.test(term) || (style === 'ordered' && /^\(?\d{1,2}[.)] /.test(term));
}

/** "The following MAY be reported:" starts a list of its own, even if that counts on. */
function isRuleLeadIn(block: Block): boolean {
  const text = paragraphText(block) ?? '';
  const last = text.slice(text.lastIndexOf('. ') + 1);
  return text.endsWith(':') && (findKeywords(last).length > 0 || / (?:must|should|may) /.test(last));
}

/** "3." is 3 and "(c)" is 99: only the step from one to the next matters. */
function countOf(marker = ''): number {
  const counter = /(\d{1,3}|[A-Za-z])\W{0,2}$/.exec(marker)?.[1] ?? '';
  return /\d/.test(counter) ? Number(counter) : counter.charCodeAt(0);
}

/**
 * A note at the margin ends a list inside an item, and the list's later steps then stand after the outer list. These
 * are the note and those steps, unless they could as well count on from the item's own `marker`.
 */
export function stepsAfterNote(
  last: Block | undefined,
  marker: string | undefined,
  beyond: Block[],
): Block[] {
  const [note, next] = beyond;
  if (last?.type !== 'list' || next?.type !== 'list' || !note || !REMARK.test(paragraphText(note) ?? ''))
    return [];
  const isOuter = countOf(next.items[0]?.marker) === countOf(marker) + 1;
  return last.style === 'ordered' && !isOuter && continuesList(last, next, [note]) ? [note, next] : [];
}

function continuesList(list: List, next: List, between: Block[]): boolean {
  if (next.style !== list.style) return false;
  if (between.length === 0) return true;
  const last = list.items.at(-1);
  const [marker, nextMarker] = [last?.marker, next.items[0]?.marker];
  if (list.style === 'ordered') {
    // What goes on may be the list inside the last step.
    const inner = last?.blocks.findLast((block) => block.type === 'list')?.items.at(-1)?.marker;
    return [marker, inner].some((one) => countOf(nextMarker) === countOf(one) + 1);
  }
  const isAside = (block: Block): boolean =>
    block.type === 'text' ? REMARK.test(block.text) && !block.text.endsWith(':') : block.type !== 'list';
  return marker === nextMarker && between.every(isAside);
}

export function isIndentedUnder(lead: Block | undefined, block: Block | undefined): boolean {
  const levelOf = (one: Block | undefined): number => (one?.type === 'text' && one.setIn) || 0;
  return levelOf(block) > levelOf(lead);
}

function announcedParagraphs(lead: string, blocks: Block[], start: number): AnnouncedBlocks {
  const first = paragraphText(blocks[start]) ?? '';
  const isLike = likenessTo(first);
  const isSetIn = (block: Block | undefined): boolean => isIndentedUnder(blocks[start - 1], block);
  const belongs = (at: number): boolean => {
    const [before, block] = [blocks[at - 1], blocks[at]];
    if (!block || (isRuleLeadIn(block) && !isSetIn(block) && !isLike(block))) return false;
    if (isSetIn(blocks[start]))
      return block.type === 'text' ? isSetIn(block) : leadsOn(before) || isSetIn(blocks[at + 1]);
    if (block.type !== 'text') return leadsOn(before);
    const ending = endOf(before);
    if (CONNECTIVE.test(block.text) || CONNECTIVE.test(paragraphText(before) ?? '')) return true;
    return ENDS_OPEN.test(ending) || ending.endsWith(':') || isLike(block) !== false;
  };
  let end = start + 1;
  while (belongs(end)) end++;
  const isMarked = !endsSentence(first) || isLike(blocks[start]) === 'shape';
  if (isSetIn(blocks[start]) || end > start + 1 || (isMarked && !PROCEDURE.test(lead)))
    return { blocks: blocks.slice(start, end) };

  // Plain steps have no mark at their end but that of the section, or a new lead-in.
  const rest = blocks.slice(start, start + MAX_STEPS + 1);
  const stop = rest.findIndex(
    (block, at) => at > 0 && (isRuleLeadIn(block) || REMARK.test(paragraphText(block) ?? '')),
  );
  const steps = stop < 0 ? rest : rest.slice(0, stop);
  if (steps.length === 1 || (PROCEDURE.test(lead) && steps.length <= MAX_STEPS)) return { blocks: steps };
  return { blocks: blocks.slice(start, end), isOpen: true };
}

/** A list or a figure among paragraphs is theirs when one of them leads into it. */
function leadsOn(block: Block | undefined): boolean {
  return block?.type === 'text' && !endsSentence(block.text);
}

/** Items look alike: by a mark or a label, by having no full stop, or by their first word. */
function likenessTo(first: string): (block: Block | undefined) => 'shape' | 'wording' | false {
  const shape = SHAPES.find((pattern) => pattern.test(first));
  const isBare = (text: string): boolean => text.length <= MAX_BARE_ITEM && !/[.:]$/.test(text);
  const opening = /^(?!The |An? |This )\S+ /.exec(first)?.[0];
  return (block) => {
    const text = paragraphText(block);
    if (text === undefined) return false;
    if (shape?.test(text) || (isBare(first) && isBare(text))) return 'shape';
    return opening !== undefined && text.startsWith(opening) && 'wording';
  };
}
