/** Sentences that run across blocks: over a formula or a list, and on in the paragraph after it. */
import { MODAL } from '../language/keywords';
import type { Block } from '../document/model';
import { contextOf, sentencesOf } from './rule-sentence';
import { endsSentence, formulaOf, listInLine } from './lists';

interface Continuation {
  /** The formulas and lists that the sentence runs over, on one line. */
  over: string;
  blocks: Block[];
  /** The paragraph whose first sentence ends it, if one does. */
  tail?: {
    index: number;
    text: string;
    fullContext: string;
    /** A last formula, which that sentence ends with. */
    display?: string;
  };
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

/** How `lead`, the last sentence of the paragraph at `index`, goes on; undefined when it does not. */
export function findContinuation(lead: string, blocks: Block[], index: number): Continuation | undefined {
  if (endsSentence(lead)) return undefined;
  const hangs = HANGS.test(lead.slice(-LAST_WORD_REACH));
  const mayResume = (block: Block): boolean => block.type === 'text' && RESUMES.test(block.text);
  if (!hangs && !blocks.slice(index + 2, index + 2 + MAX_BLOCKS).some(mayResume)) return undefined;
  const over: string[] = [];
  for (let at = index + 1; at <= index + 1 + MAX_BLOCKS; at++) {
    const block = blocks[at];
    const last = over.at(-1);
    if (block?.type === 'text' && resumes(block.text, last, hangs)) {
      const text = sentencesOf(block.text)[0] ?? '';
      const isCutOff = text === block.text && /[a-z]$/.test(text) && blocks[at + 1]?.type !== 'text';
      const display = isCutOff ? formulaOf(blocks[at + 1]) : undefined;
      const tail = { index: at, text, fullContext: contextOf(block.text, text), display };
      return { over: over.join(' '), blocks: blocks.slice(index + 1, display ? at + 2 : at), tail };
    }
    const words = formulaOf(block) ?? (block?.type === 'list' ? listInLine(block) : undefined);
    if (!words || words.length > MAX_LENGTH) break;
    over.push(words);
  }
  const formula = hangs && formulaOf(blocks[index + 1]);
  return formula ? { over: formula, blocks: blocks.slice(index + 1, index + 2) } : undefined;
}

function resumes(paragraph: string, over: string | undefined, hangs: boolean): boolean {
  if (over === undefined) return hangs && /^\p{Ll}+,? \S/u.test(paragraph);
  // After a full stop, a paragraph that opens with a keyword has the list's subject, not the lead-in's.
  return RESUMES.test(paragraph) && !(endsSentence(over) && /^[A-Z]/.test(paragraph));
}
