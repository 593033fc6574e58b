/** Walks a section's blocks and yields, in document order, the sentences that may hold a rule. */
import type { Block, List, ListItem } from '../../document/model';
import { findBridge } from './bridges';
import { codeExcerpts } from './code';
import {
  contextOf,
  framed,
  mayHoldRule,
  sentencesOf,
  spaced,
  type Excerpt,
  type Surroundings,
} from './excerpt';
import { leadingTag } from './labels';
import { findLeadIn, formulaOf, itemsOf, endsSentence } from './lists';
import { tableExcerpts } from './tables';

/** "REQUIRED.", "(OPTIONAL).", and with its term in front, "client_id: REQUIRED." */
const BARE_KEYWORD =
  /^(?:(?!.* (?:is|are|be|not) )(?:\S{1,60} ){1,3})?[([*_]?(?:REQUIRED|(?:NOT )?RECOMMENDED|OPTIONAL)[)\]*_]?\.?$/;
const MAX_BARE_LENGTH = 80;
const MAX_TERM_LENGTH = 300;

/** A sentence that began in an earlier block, and ends with the first sentence of the paragraph at `index`. */
interface Unfinished {
  index: number;
  words: string;
  fullContext: string;
}

/** `printedTerm` is the term that the first of these blocks follows on the page. */
export function excerptsOf(blocks: Block[], around: Surroundings = {}, printedTerm = ''): Excerpt[] {
  let leadIn: string | undefined;
  let unfinished: Unfinished | undefined;
  let tag = around.tag;
  return blocks.flatMap((block, index): Excerpt[] => {
    if (block.type === 'list') {
      const leadIns = leadIn ? [...(around.leadIns ?? []), leadIn] : around.leadIns;
      return block.items.flatMap((item) => itemExcerpts(item, { ...around, leadIns, tag }));
    }
    leadIn = undefined;
    if (block.type === 'aside') return excerptsOf(block.blocks, around);
    if (block.type === 'table') return tableExcerpts(block);
    if (block.type !== 'text') return codeExcerpts(block);

    tag = leadingTag(block.text) ?? around.tag;
    const leadsOn = !endsSentence(block.text) || blocks[index + 1]?.type === 'list';
    if (!leadsOn && !mayHoldRule(block.text)) return [];
    const excerpts = paragraphExcerpts(block.text, { ...around, tag }, index === 0 ? printedTerm : '');
    const [first, last] = [excerpts[0], excerpts.at(-1)];
    if (!first || !last) return [];

    if (unfinished?.index === index) finish(first, unfinished);
    leadIn = giveItems(excerpts, listAfter(blocks, index));
    const isInsideSentence = unfinished !== undefined && unfinished.index > index;
    if (!isInsideSentence && !last.own) unfinished = runOn(last, blocks, index);
    return excerpts.filter(({ text }) => mayHoldRule(text));
  });
}

function paragraphExcerpts(paragraph: string, around: Surroundings, term: string): Excerpt[] {
  return sentencesOf(paragraph).map((sentence, position, sentences) => ({
    ...around,
    ...withNeighbours(sentences, position, term),
    fullContext: contextOf(paragraph, sentence),
  }));
}

/** Gives a list to the sentence that introduces it, and returns that sentence. */
function giveItems(excerpts: Excerpt[], list: List | undefined): string | undefined {
  const lead = list && excerpts[findLeadIn(excerpts.map(({ text }) => text))];
  if (list && lead && mayHoldRule(lead.text)) lead.items = itemsOf(list);
  return lead?.text;
}

/** Extends the last sentence of the paragraph at `index` over the blocks that it runs on into. */
function runOn(last: Excerpt, blocks: Block[], index: number): Unfinished | undefined {
  const bridge = findBridge(last.text, blocks, index);
  if (!bridge) {
    const formula = last.text.endsWith(':') && !last.items && formulaOf(blocks[index + 1]);
    if (formula) last.items = [{ text: formula }];
    return undefined;
  }
  const { over, tail } = bridge;
  const words = spaced(last.text, over);
  const fullContext = spaced(last.fullContext, over, tail?.fullContext);
  Object.assign(last, framed('', last.text, spaced(over, tail?.text)), { fullContext });
  return tail && { index: tail.index, words, fullContext };
}

function finish(first: Excerpt, { words, fullContext }: Unfinished): void {
  if (!first.own) Object.assign(first, framed(words, first.text), { fullContext });
}

/** The list after a paragraph. One that was written as several in a row is one. */
function listAfter(blocks: Block[], index: number): List | undefined {
  const first = blocks[index + 1];
  if (first?.type !== 'list') return undefined;
  const lists = [first];
  for (let next = blocks[index + 2]; next?.type === 'list' && next.style === first.style;) {
    lists.push(next);
    next = blocks[index + 1 + lists.length];
  }
  return { ...first, items: lists.flatMap(({ items }) => items) };
}

/** A bare "REQUIRED." says nothing alone: it comes with its term and the sentence after it, or else before it. */
function withNeighbours(sentences: string[], position: number, term: string): Pick<Excerpt, 'text' | 'own'> {
  const text = sentences[position] ?? '';
  if (text.length > MAX_BARE_LENGTH || !BARE_KEYWORD.test(text)) return { text };
  if (position === 0) return framed(term, text, sentences[1]);
  const before = position === 1 ? spaced(term, sentences[0]) : (sentences[position - 1] ?? '');
  return framed(before, text, sentences[position + 1]);
}

function itemExcerpts({ marker, term = '', blocks }: ListItem, around: Surroundings): Excerpt[] {
  const tag = leadingTag(`${marker ?? ''} `) ?? leadingTag(`${term} `);
  const name = term.length > MAX_TERM_LENGTH ? '' : term;
  const inner = {
    ...around,
    tag: tag ?? around.tag,
    term: (!tag && name.replace(/ ?:$/, '')) || around.term,
  };
  const excerpts = excerptsOf(blocks, inner, name);
  if (!mayHoldRule(term)) return excerpts;

  // "nonce (OPTIONAL):" is read on into its definition.
  const definition = blocks[0]?.type === 'text' ? blocks[0].text : '';
  const entry = spaced(term, definition);
  const inTerm = sentencesOf(term).map((sentence, position, all): Excerpt => {
    const goesOn = position === all.length - 1 && !endsSentence(sentence);
    const words = framed('', sentence, goesOn ? sentencesOf(definition)[0] : '');
    return {
      ...around,
      tag: inner.tag,
      ...words,
      fullContext: contextOf(entry, words.text),
    };
  });
  return [...inTerm, ...excerpts];
}
