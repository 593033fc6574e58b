/** Walks a section's blocks and yields, in document order, the sentences that may hold a rule. */
import { stepsAfterNote } from './announced-blocks';
import type { Block, ListItem, Paragraph } from '../document/model';
import type { PartUnits } from './addresses';
import { afterItem, announcementOf, mayAnnounce } from './announcements';
import { findContinuation } from './continuations';
import { codeExcerpts } from './code';
import {
  contextOf,
  framed,
  inPieces,
  mayHoldRule,
  sentencesOf,
  spaced,
  type RuleSentence,
  type Surroundings,
} from './rule-sentence';
import { mayImplyRule } from './implied';
import { announcedIn } from './items';
import { leadingTag } from './labels';
import { endsSentence } from './lists';
import { tableExcerpts } from './tables';

/** "REQUIRED.", "(OPTIONAL).", and with its term in front, "client_id: REQUIRED." */
const BARE_KEYWORD =
  /^(?:(?!.* (?:is|are|be|not) )(?:\S{1,60} ){1,3})?[([*_]?(?:REQUIRED|(?:NOT )?RECOMMENDED|OPTIONAL)[)\]*_]?\.?$/;
const MAX_BARE_LENGTH = 80;
const MAX_TERM_LENGTH = 300;
const MAX_OPEN = 3;

/** A sentence that began in an earlier block, and ends with the first sentence of the paragraph at `index`. */
interface Unfinished {
  index: number;
  words: string;
  fullContext: string;
  /** Its first part. */
  start: RuleSentence;
}

type SentenceWithUnits = Pick<RuleSentence, 'text' | 'origin'>;

/** Where some blocks stand among the others. */
interface BlockContext {
  /** The term that the first of them follows on the page. */
  term?: SentenceWithUnits;
  /** The marker of the item that they are the content of. */
  marker?: string;
  /** What comes after the last of them. */
  beyond?: () => Block[];
}

export function excerptsOf(
  printed: Block[],
  units: PartUnits,
  outer: Surroundings = {},
  place: BlockContext = {},
): RuleSentence[] {
  const blocks = printed.some((block) => 'reading' in block)
    ? printed.flatMap((block) => ('reading' in block && block.reading) || block)
    : printed;
  /** The lead-ins in force, each up to the index of a block. */
  let open: { text: string; until: number }[] = [];
  let unfinished: Unfinished | undefined;
  let tag = outer.tag;
  const after = (index: number): Block[] =>
    index + 1 < blocks.length ? blocks.slice(index + 1) : (place.beyond?.() ?? []);
  const laterSteps =
    blocks.at(-1)?.type === 'list' ? stepsAfterNote(blocks.at(-1), place.marker, after(blocks.length)) : [];
  const withLaterSteps = [...blocks, ...laterSteps];

  return blocks.flatMap((block, index): RuleSentence[] => {
    if (open.length > 0) open = open.filter(({ until }) => index < until).slice(-MAX_OPEN);
    const around =
      open.length > 0
        ? { ...outer, leadIns: [...(outer.leadIns ?? []), ...open.map(({ text }) => text)] }
        : outer;
    if (block.type === 'list') {
      return block.items.flatMap((item, at) =>
        itemExcerpts(item, units, { ...around, tag }, () => afterItem(block, at, () => after(index))),
      );
    }
    if (block.type === 'aside') return excerptsOf(block.blocks, units, outer);
    if (block.type !== 'text') {
      const excerpts =
        block.type === 'table'
          ? tableExcerpts(block, (row) => units.of(row))
          : codeExcerpts(block, units.of(block));
      return around.leadIns ? excerpts.map((each) => ({ leadIns: around.leadIns, ...each })) : excerpts;
    }

    tag = leadingTag(block.text) ?? outer.tag;
    const leadsOn = !endsSentence(block.text) || mayAnnounce(block.text, blocks[index + 1]);
    if (!leadsOn && !mayHoldRule(block.text) && !mayImplyRule(block.text)) return [];
    const excerpts = paragraphExcerpts(
      block,
      units,
      { ...around, tag },
      index === 0 ? place.term : undefined,
    );
    const [first, last] = [excerpts[0], excerpts.at(-1)];
    if (!first || !last) return [];

    const earlier = unfinished?.index === index ? unfinished : undefined;
    if (earlier) finish(first, earlier);
    const sentences = excerpts.map(({ text }) => text);
    const isInsideSentence = unfinished !== undefined && unfinished.index > index;
    if (!isInsideSentence && !last.own) unfinished = runOn(last, blocks, index, units);

    // A formula that the sentence has taken in is not its item too.
    const hasRunOn = last.text !== sentences.at(-1) && blocks[index + 1]?.type !== 'list';
    const isLast = index === blocks.length - 1;
    const announcement =
      !hasRunOn &&
      (isLast
        ? block.text.endsWith(':') && announcementOf(sentences, after(index), 0)
        : announcementOf(sentences, withLaterSteps, index + 1));
    if (announcement) {
      const { position } = announcement;
      const lead = sentences[position] ?? '';
      open.push({ text: lead, until: index + 1 + announcement.blocks.length });
      // "REQUIRED." has borrowed the sentence after it, and the first part of a sentence its end.
      const tellers = [earlier?.start, excerpts[position - 1]].filter((each) => each?.text.endsWith(lead));
      const ruling = [...tellers, excerpts[position]].filter((each) => each && mayHoldRule(each.text));
      const announced = ruling.length > 0 && announcedIn(announcement, units);
      for (const each of ruling) Object.assign(each ?? {}, announced);
    }
    return excerpts.flatMap((each) => {
      if (mayHoldRule(each.text)) return each;
      return mayImplyRule(each.text) ? { ...each, onlyImplies: true } : [];
    });
  });
}

function sentencesIn(paragraph: Paragraph, units: PartUnits): SentenceWithUnits[] {
  const origin = units.of(paragraph);
  return origin[0]?.block === paragraph
    ? origin.flatMap((unit) => inPieces(unit.text).map((text) => ({ text, origin: [unit] })))
    : sentencesOf(paragraph.text).map((text) => ({ text, origin }));
}

function paragraphExcerpts(
  paragraph: Paragraph,
  units: PartUnits,
  around: Surroundings,
  term?: SentenceWithUnits,
): RuleSentence[] {
  return sentencesIn(paragraph, units).map((sentence, position, sentences) => ({
    ...around,
    ...sentence,
    ...withNeighbours(sentences, position, term),
    fullContext: contextOf(paragraph.text, sentence.text),
  }));
}

/** Extends the last sentence of the paragraph at `index` over the blocks that it runs on into. */
function runOn(last: RuleSentence, blocks: Block[], index: number, units: PartUnits): Unfinished | undefined {
  const bridge = findContinuation(last.text, blocks, index);
  if (!bridge) return undefined;
  const { over, tail } = bridge;
  const words = spaced(last.text, over);
  const fullContext = spaced(last.fullContext, over, tail?.fullContext, tail?.display);
  const ending = tail ? units.of(blocks[tail.index]).slice(0, 1) : [];
  const borrowed = [...units.within(bridge.blocks), ...ending];
  Object.assign(last, framed('', last.text, spaced(over, tail?.text, tail?.display)), {
    fullContext,
    borrowed,
  });
  return tail && { index: tail.index, words, fullContext, start: last };
}

function finish(first: RuleSentence, { words, fullContext, start }: Unfinished): void {
  if (!first.own) Object.assign(first, framed(words, first.text), { fullContext, borrowed: start.origin });
}

/** A bare "REQUIRED." says nothing alone: it comes with its term and the sentence after it, or else before it. */
function withNeighbours(
  sentences: SentenceWithUnits[],
  position: number,
  term?: SentenceWithUnits,
): Pick<RuleSentence, 'text' | 'own' | 'borrowed'> {
  const text = sentences[position]?.text ?? '';
  if (text.length > MAX_BARE_LENGTH || !BARE_KEYWORD.test(text)) return { text };
  const before = [position <= 1 ? term : undefined, sentences[position - 1]];
  const after = sentences[position + 1];
  return {
    ...framed(spaced(...before.map((each) => each?.text)), text, after?.text),
    borrowed: [...before, after].flatMap((each) => each?.origin ?? []),
  };
}

function itemExcerpts(
  item: ListItem,
  units: PartUnits,
  around: Surroundings,
  beyond: () => Block[],
): RuleSentence[] {
  const { marker, term = '', blocks } = item;
  const origin = units.of(item);
  const tag = leadingTag(`${marker ?? ''} `) ?? leadingTag(`${term} `);
  const name = term.length > MAX_TERM_LENGTH ? '' : term;
  const own = !tag && name.replace(/ ?:$/, '');
  const inner = {
    ...around,
    tag: tag ?? around.tag,
    term: own || around.term,
    ...(own && around.term && { outerTerms: [...(around.outerTerms ?? []), around.term] }),
  };
  const excerpts = excerptsOf(blocks, units, inner, { term: { text: name, origin }, marker, beyond });
  if (!mayHoldRule(term)) return excerpts;

  // "nonce (OPTIONAL):" is read on into its definition.
  const definition = blocks[0]?.type === 'text' ? blocks[0].text : '';
  const entry = spaced(term, definition);
  const inTerm = sentencesOf(term).map((sentence, position, all): RuleSentence => {
    const goesOn = position === all.length - 1 && !endsSentence(sentence);
    const words = framed('', sentence, goesOn ? sentencesOf(definition)[0] : '');
    const below = blocks.slice(definition ? 1 : 0);
    const announcement =
      words.text.endsWith(':') && announcementOf([words.text], below.length > 0 ? below : beyond(), 0);
    return {
      ...around,
      tag: inner.tag,
      ...words,
      origin: origin.at(-1)?.kind === 'term' ? origin.slice(-1) : origin,
      borrowed: goesOn && definition ? units.of(blocks[0]).slice(0, 1) : [],
      fullContext: contextOf(entry, words.text),
      ...(announcement && announcedIn(announcement, units)),
    };
  });
  return [...inTerm, ...excerpts];
}
