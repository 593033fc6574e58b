/** Walks a section's blocks and yields, in document order, the sentences that may hold a rule. */
import type { Block, List, ListItem } from '../model';
import { findBridge } from './bridges';
import { codeExcerpts } from './code';
import { contextOf, framed, mayHoldRule, sentencesOf, type Excerpt, type Surroundings } from './excerpt';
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
    const begun = unfinished?.index === index ? unfinished : undefined;
    const leadsOn = !endsSentence(block.text) || blocks[index + 1]?.type === 'list';
    if (!leadsOn && !mayHoldRule(block.text)) return [];

    const sentences = sentencesOf(block.text);
    const excerpts = sentences.map((sentence, position): Excerpt => {
      const words = withNeighbours(sentences, position, index === 0 ? printedTerm : '');
      return { ...around, tag, ...words, fullContext: contextOf(block.text, sentence) };
    });
    const [first, last] = [excerpts[0], excerpts.at(-1)];
    if (!first || !last) return [];
    if (begun)
      Object.assign(first, framed(begun.words, sentences[0] ?? ''), { fullContext: begun.fullContext });

    const isBridged = unfinished !== undefined && unfinished.index > index;
    const bridge = isBridged || last.own ? undefined : findBridge(last.text, blocks, index);
    const list = listAfter(blocks, index);
    const lead = list && excerpts[findLeadIn(sentences)];
    leadIn = lead?.text;
    if (list && lead && mayHoldRule(lead.text)) lead.items = itemsOf(list);
    if (bridge) {
      const tail = bridge.tail && blocks[bridge.tail.index];
      const rest = tail?.type === 'text' ? contextOf(tail.text, bridge.tail?.text ?? '') : '';
      const fullContext = [last.fullContext, bridge.over, rest].filter(Boolean).join(' ');
      const words = `${last.text} ${bridge.over}`.trimEnd();
      if (bridge.tail) unfinished = { index: bridge.tail.index, words, fullContext };
      Object.assign(last, framed('', last.text, `${bridge.over} ${bridge.tail?.text ?? ''}`.trim()), {
        fullContext,
      });
    } else if (!list && last.text.endsWith(':')) {
      const formula = formulaOf(blocks[index + 1]);
      if (formula) last.items = [{ text: formula }];
    }
    return excerpts.filter(({ text }) => mayHoldRule(text));
  });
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
  const before = position === 1 ? `${term} ${sentences[0]}`.trimStart() : (sentences[position - 1] ?? '');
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
  const entry = `${term} ${definition}`.trimEnd();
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
