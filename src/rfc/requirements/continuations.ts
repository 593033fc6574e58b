/** Sentences that run across blocks: over a formula or a list, and on in the paragraph after it. */
import { MODAL } from '../language/keywords';
import type { Block } from '../document/model';
import type { PartUnits } from './addresses';
import { contextOf, framed, type RuleSentence, sentencesOf, spaced } from './rule-sentence';
import { endsSentence, formulaOf, listInLine } from './lists';

/** The sentence `start` ends with the first one of the paragraph at `index`. */
export interface Unfinished {
  index: number;
  start: RuleSentence;
  /** Up to that paragraph. */
  words: string;
}

const MAX_BLOCKS = 3;
/** Beyond this, a list reads better as `items` than inside the sentence. */
const MAX_LENGTH = 1000;
/** "where MMS_R is ...", "then the server ...", "MUST be ignored." Other lower-case words may be names. */
const RESUMES = new RegExp(
  String.raw`^(?:where(?:as|in)?|then|and|or|but|with(?:out)?|in(?:to)?|is|are|to|unless|if|when|as|for|which|that|the|an?|it|they|before|after|using|by|from|on|at|of|so|such|except|otherwise|until|while|${MODAL.toLowerCase()}|${MODAL}),? \S`,
);
/** "... MUST be set to", "... is given by": no sentence ends on these. */
const HANGS = /(?:,|\b(?:to|by|as|is|are|be|of|the|an?|than|with|from|that|and|or|in|for|form|formula))$/;
const LAST_WORD_REACH = 12;

/** Extends `start`, the last sentence of the paragraph at `index`, over the blocks that it runs on into. */
export function runOn(
  start: RuleSentence,
  blocks: Block[],
  index: number,
  units: PartUnits,
): Unfinished | undefined {
  const { text: lead, fullContext } = start;
  if (endsSentence(lead)) return undefined;
  const hangs = HANGS.test(lead.slice(-LAST_WORD_REACH));
  const mayResume = (block: Block): boolean => block.type === 'text' && RESUMES.test(block.text);
  if (!hangs && !blocks.slice(index + 2, index + 2 + MAX_BLOCKS).some(mayResume)) return undefined;
  const extend = (words: string, context: string, end: number): void => {
    const borrowed = units.within(blocks.slice(index + 1, end));
    Object.assign(start, framed('', lead, words), { fullContext: spaced(fullContext, context), borrowed });
  };
  const over: string[] = [];
  for (let at = index + 1; at <= index + 1 + MAX_BLOCKS; at++) {
    const block = blocks[at];
    if (block?.type === 'text' && resumes(block.text, over.at(-1), hangs)) {
      const text = sentencesOf(block.text)[0] ?? '';
      // That sentence may itself end with a formula.
      const isCutOff = text === block.text && /[a-z]$/.test(text) && blocks[at + 1]?.type !== 'text';
      const display = isCutOff ? formulaOf(blocks[at + 1]) : undefined;
      extend(
        spaced(...over, text, display),
        spaced(...over, contextOf(block.text, text), display),
        display ? at + 2 : at,
      );
      start.borrowed?.push(...units.of(block).slice(0, 1));
      return { index: at, start, words: spaced(lead, ...over) };
    }
    const words = formulaOf(block) ?? (block?.type === 'list' ? listInLine(block) : undefined);
    if (!words || words.length > MAX_LENGTH) break;
    over.push(words);
  }
  const formula = hangs && formulaOf(blocks[index + 1]);
  if (formula) extend(formula, formula, index + 2);
  return undefined;
}

function resumes(paragraph: string, over: string | undefined, hangs: boolean): boolean {
  if (over === undefined) return hangs && /^\p{Ll}+,? \S/u.test(paragraph);
  // After a full stop, a paragraph that opens with a keyword has the list's subject, not the lead-in's.
  return RESUMES.test(paragraph) && !(endsSentence(over) && /^[A-Z]/.test(paragraph));
}
