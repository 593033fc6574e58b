/** Walks a section's blocks and collects, in document order, the sentences that may hold a rule. */
import { stepsAfterNote } from './announced-blocks';
import { paragraphText } from '../document/blocks';
import type { Block, ListItem, Paragraph } from '../document/model';
import type { PartUnits } from './addresses';
import { afterItem, announcementOf, mayAnnounce } from './announcements';
import { runOn, type Unfinished } from './continuations';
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

type SentenceWithUnits = Pick<RuleSentence, 'text' | 'origin'>;

/** The item that some blocks are the content of. */
interface Holder {
  /** The term that the first of them follows on the page. */
  term?: SentenceWithUnits;
  marker?: string;
  /** What comes after the last of them. */
  beyond?: () => Block[];
}

export interface Walk {
  units: PartUnits;
  found: RuleSentence[];
}

export function readBlocks(
  printed: Block[],
  walk: Walk,
  outer: Surroundings = {},
  holder: Holder = {},
): void {
  const { units, found } = walk;
  const blocks = printed.some((block) => 'reading' in block)
    ? printed.flatMap((block) => ('reading' in block && block.reading) || block)
    : printed;
  /** The lead-ins in force, each up to the index of a block. */
  let open: { text: string; until: number }[] = [];
  let unfinished: Unfinished | undefined;
  let tag = outer.tag;
  const after = (index: number): Block[] =>
    index + 1 < blocks.length ? blocks.slice(index + 1) : (holder.beyond?.() ?? []);
  const withLaterSteps =
    blocks.at(-1)?.type === 'list'
      ? blocks.concat(stepsAfterNote(blocks.at(-1), holder.marker, after(blocks.length)))
      : blocks;

  blocks.forEach((block, index) => {
    if (open.length > 0) open = open.filter(({ until }) => index < until).slice(-MAX_OPEN);
    const leadIns =
      open.length > 0 ? (outer.leadIns ?? []).concat(open.map(({ text }) => text)) : outer.leadIns;
    if (block.type === 'text') tag = leadingTag(block.text) ?? outer.tag;
    const around = { term: outer.term, outerTerms: outer.outerTerms, leadIns, tag };
    if (block.type === 'aside') return readBlocks(block.blocks, walk, outer);
    if (block.type === 'list') {
      return block.items.forEach((item, at) =>
        readItem(item, walk, around, () => afterItem(block, at, () => after(index))),
      );
    }
    if (block.type !== 'text') {
      const excerpts =
        block.type === 'table'
          ? tableExcerpts(block, (row) => units.of(row))
          : codeExcerpts(block, units.of(block));
      for (const each of excerpts) found.push(Object.assign(each, { leadIns: each.leadIns ?? leadIns }));
      return;
    }

    const isLast = index === blocks.length - 1;
    const leadsOn = !endsSentence(block.text) || mayAnnounce(block.text, blocks.at(index + 1));
    if ((!leadsOn || blocks.length === 1) && !mayHoldRule(block.text) && !mayImplyRule(block.text)) return;
    const excerpts = paragraphExcerpts(block, units, around, index === 0 ? holder.term : undefined);
    const [first, last] = [excerpts[0], excerpts.at(-1)];
    if (!first || !last) return;

    const earlier = unfinished?.index === index ? unfinished : undefined;
    if (earlier && !first.own) {
      const { fullContext, origin: borrowed } = earlier.start;
      Object.assign(first, framed(earlier.words, first.text), { fullContext, borrowed });
    }
    const sentences = excerpts.map(({ text }) => text);
    const isInsideSentence = unfinished !== undefined && unfinished.index > index;
    if (!isInsideSentence && !last.own) unfinished = runOn(last, blocks, index, units);

    // A formula that the sentence has taken in is not its item too.
    const hasRunOn = last.text !== sentences.at(-1) && blocks[index + 1]?.type !== 'list';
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
    for (const each of excerpts) {
      each.onlyImplies = !mayHoldRule(each.text);
      if (!each.onlyImplies || mayImplyRule(each.text)) found.push(each);
    }
  });
}

function paragraphExcerpts(
  paragraph: Paragraph,
  units: PartUnits,
  { term, outerTerms, leadIns, tag }: Surroundings,
  before?: SentenceWithUnits,
): RuleSentence[] {
  const all = units.of(paragraph);
  const sentences: SentenceWithUnits[] = [];
  if (all[0]?.block === paragraph)
    for (const unit of all) for (const text of inPieces(unit.text)) sentences.push({ text, origin: [unit] });
  else for (const text of sentencesOf(paragraph.text)) sentences.push({ text, origin: all });
  return sentences.map(({ text, origin }, at) => {
    const fullContext = contextOf(paragraph.text, text);
    const excerpt = { text, origin, fullContext, term, outerTerms, leadIns, tag, onlyImplies: false };
    if (text.length > MAX_BARE_LENGTH || !/RE[QC]|OPT/.test(text) || !BARE_KEYWORD.test(text)) return excerpt;
    // A bare "REQUIRED." says nothing alone: it comes with its term and the sentence after it, or else before it.
    const [name, previous, next] = [at <= 1 ? before : undefined, sentences[at - 1], sentences[at + 1]];
    const borrowed = [name, previous, next].flatMap((each) => each?.origin ?? []);
    return Object.assign(excerpt, framed(spaced(name?.text, previous?.text), text, next?.text), { borrowed });
  });
}

function readItem(item: ListItem, walk: Walk, around: Surroundings, beyond: () => Block[]): void {
  const { units, found } = walk;
  const { marker, term = '', blocks } = item;
  const origin = units.of(item);
  const ownTag = (marker && leadingTag(`${marker} `)) || (term && leadingTag(`${term} `));
  const tag = ownTag || around.tag;
  // "nonce (OPTIONAL):" is read on into its definition.
  const definition = paragraphText(blocks[0]) ?? '';
  (mayHoldRule(term) ? sentencesOf(term) : []).forEach((sentence, position, all) => {
    const goesOn = position === all.length - 1 && !endsSentence(sentence);
    const words = framed('', sentence, goesOn ? sentencesOf(definition)[0] : '');
    const below = blocks.slice(definition ? 1 : 0);
    const announcement =
      words.text.endsWith(':') && announcementOf([words.text], below.length > 0 ? below : beyond(), 0);
    found.push({
      ...around,
      tag,
      ...words,
      origin: origin.at(-1)?.kind === 'term' ? origin.slice(-1) : origin,
      borrowed: goesOn && definition ? units.of(blocks[0]).slice(0, 1) : [],
      fullContext: contextOf(spaced(term, definition), words.text),
      ...(announcement && announcedIn(announcement, units)),
    });
  });
  const name = term.length > MAX_TERM_LENGTH ? '' : term;
  const own = !ownTag && name.replace(/ ?:$/, '');
  const outerTerms = own && around.term ? [...(around.outerTerms ?? []), around.term] : around.outerTerms;
  const inner = { term: own || around.term, outerTerms, leadIns: around.leadIns, tag };
  readBlocks(blocks, walk, inner, { term: { text: name, origin }, marker, beyond });
}
