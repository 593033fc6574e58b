/** Which sentence of a paragraph announces something, and the blocks that it announces. */
import { MODAL } from '../language/keywords';
import type { Block, List, ListItem } from '../document/model';
import { endsSentence } from './lists';
import { PROCEDURE, isIndentedUnder, type AnnouncedBlocks, announcedBlocks } from './announced-blocks';

const POINTS_AHEAD = /\b(?:the following|as follows|below|these (?:steps|rules|conditions|requirements))\b/i;
/** "below" and "the following" may also mean less than a limit, or the next octet. */
const POINTS_TO_DISPLAY =
  /\bas follows\b|\b[Tt]he following\b(?! (?:sub)?section)|\b(?:(?:shown|given|listed|defined|described|specified|illustrated|depicted) (?:\w{1,12} ){0,3}|(?:table|figure|format|grammar|syntax|diagram) )below\b/;
const ENDS_AS_LEAD_IN = new RegExp(`:$| (?:${MODAL}|NOT|either|following|follows)$`);
/** A short remark may stand between a lead-in and its list: "... the following fields. All are signed." */
const MAX_REMARKS = 1;
/** Each of a run of lead-ins reaches over all the later ones, so this bounds the work. */
const MAX_PARTS = 40;

/** A quick test on the end of a paragraph, for one that closes with a full stop. */
export function mayAnnounce(paragraph: string, next: Block | undefined): boolean {
  return next?.type === 'list' || (next !== undefined && paragraph.endsWith('as follows.'));
}

/** `blocks[start]` is the first block after the paragraph. `position` is that of the lead-in among the sentences. */
export function announcementOf(
  sentences: string[],
  blocks: Block[],
  start: number,
): (AnnouncedBlocks & { position: number }) | undefined {
  const position = leadInAmong(sentences, blocks[start - 1], blocks[start]);
  const lead = sentences[position];
  if (lead === undefined) return undefined;
  const from = Math.max(start - 1, 0);
  const { blocks: own, isOpen } = announcedBlocks(lead, blocks.slice(from, start + MAX_PARTS), start - from);
  return { position, blocks: own, isOpen: own.length === MAX_PARTS || isOpen };
}

function leadInAmong(sentences: string[], own: Block | undefined, next: Block | undefined): number {
  const last = sentences.length - 1;
  const ending = sentences[last] ?? '.';
  if (next?.type === 'text') {
    const isLeadIn =
      ENDS_AS_LEAD_IN.test(ending.slice(-12)) ||
      (!endsSentence(ending) && isIndentedUnder(own, next)) ||
      (PROCEDURE.test(ending) && /\bas follows\.$|\bfollowing \w{1,15}\.$/.test(ending.slice(-30)));
    return isLeadIn ? last : -1;
  }
  if (!next || !endsSentence(ending)) return next ? last : -1;
  const points = next.type === 'list' ? POINTS_AHEAD : POINTS_TO_DISPLAY;
  return sentences.findLastIndex((text, index) => index >= last - MAX_REMARKS && points.test(text));
}

/** "1." and "12." are of one kind, "a)" and "o" of others. */
function kindOf({ marker, term = '' }: ListItem): string {
  if (marker !== undefined) return marker.replace(/\d+/g, '0').replace(/[a-z]+/g, 'a');
  return term.endsWith(':') && term.includes(' ') ? ':' : '';
}

/**
 * What comes after the item at `index` of a list, for a lead-in that ends the item: old RFCs often fail to indent
 * a list under it. `beyond` is what comes after the whole list.
 */
export function afterItem(list: List, index: number, beyond: () => Block[]): Block[] {
  const [own, ...later] = list.items.slice(index, index + 1 + MAX_PARTS);
  if (!own || later.length === 0) return beyond();
  const end = later.findIndex((item) => kindOf(item) === kindOf(own));
  const items = end > 0 ? later.slice(0, end) : later;
  return end === 0 && list.style === 'ordered' ? [] : [{ ...list, items }];
}
