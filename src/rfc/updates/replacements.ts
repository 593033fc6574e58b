/** Finds where a section quotes old text and gives the new: OLD and NEW blocks, and the sentences that say the same. */
import { oneLine } from '../document/blocks';
import type { Section } from '../document/model';
import { derived } from '../support/derived';
import { overturns, saysChange } from './change-words';
import { type Paragraph, paragraphsOf, sentencesIn } from './paragraphs';

export interface Replacement {
  /** The first and the last of its paragraphs. */
  span: [number, number];
  /** The sentences that announce it, which may name the place. */
  cues: string[];
  /** Empty where text is only added, or where the old is named and not quoted. */
  before: string[];
  /** Empty where text is deleted, or overturned by the sentence in `cues`. */
  after: string[];
  /** It is one sentence, with the old and the new words in quotation marks. */
  isInline?: true;
}

interface Cue {
  kind: 'old' | 'new' | 'end';
  /** A label such as "OLD:" marks all up to the next one; a sentence only what it introduces. */
  isLabel: boolean;
  text: string;
  /** What follows a label in its own paragraph. */
  rest?: string;
}

const NOUN =
  '(?: (?:text|syntax|version|paragraph|sentence|definition|ABNF|wording))?(?: ?\\([^()]{1,60}\\))?';
/** "OLD:", "Old text:", "=== NEW ===", "END OLD TEXT", "Corrected Text (Section 3):" */
const LABEL = new RegExp(
  `^[-=_*< ]{0,80}(?:(end(?: of)?(?: old| new)?)|(old|original|current|existing)|(?:new|corrected|updated|revised|replacement))${NOUN}(?:[-=_*>: ]{0,80}$|:[-_* ]{1,80}(.+))`,
  'i',
);
/** "with:", "This is updated to say:", "should read:", "The following paragraph is added to Section 9.1:" */
const GIVES_TEXT =
  /^(?:with|by|to)(?::?$| (?:this|the) (?:following|text|new))|\bfollowing \w{1,12} replaces\b|\b(?:should|now|to) (?:now )?(?:read|say)s?\b|\b(?:replac|substitut)\w{0,5}\b.{0,200}\b(?:with|by)\b|\b(?:is|are|be) (?:\w{1,12} )?(?:changed|updated|revised|amended|modified|rewritten|reworded|replaced|corrected) (?:to|as|with)\b|\b(?:new|replacement|updated|revised|corrected) (?:text|paragraph|sentence|wording)\b|\bfollowing (?:\w{1,12} )?(?:text|paragraph|sentence|bullet|item|step)s?\b.{0,80}\b(?:added|inserted|appended)\b|\b(?:add|insert|append)(?:s|ing)? the following\b/i;
/** "The following paragraph replaces rule 15." needs no colon. */
const FOLLOWING_REPLACES =
  /\bfollowing (?:text|paragraphs?|sentences?) (?:replaces?|(?:is|are) (?:added|inserted))\b/;
/** "[RFC4034] says:", "Replace:", "The text currently reads:", "should be revised from:" */
const QUOTES_TEXT =
  /\b(?:says?|said|state[sd]|reads?|specifies|requires)(?:,? (?:that|in part|as follows|the following|in .{1,60}))?:$|\b(?:replace|change|delete|remov(?:e|es|ing))(?::$| th(?:is|e following) )|\btext(?: \([^()]{1,60}\))?:$|\bfrom:$|\b(?:original|old|existing|current) (?:text|paragraph|sentence)\b/i;
/** "From Section 3 of [RFC7598]:", "The following bullet in Section 7.2 of [RFC7117]:" */
const POINTS_TO_TEXT =
  /^From (?:Section|\[|RFC)|\bfollowing (?:text|paragraph|sentence|bullet|statement)s? (?:in|from|of|within) /;
const DELETES = /\b(?:delet|remov)/i;
/** 'the text "a" is replaced by "b"', 'the sentence "a" is deleted', 'replace "a" with "b"' */
const INLINE =
  /["“]([^"“”]{12,1500})["”],? (?:(?:is|are|be) (?:hereby )?(?:deleted|removed)|(?:(?:is|are|should be) (?:hereby )?(?:replaced|changed|updated|amended) )?(?:with|by|to)(?: read| say| the \w{1,12}(?: text)?)?:? ["“]([^"“”]{1,1500})["”])/;
/** Between a quotation and the text that replaces it, a few paragraphs may say why. */
const MAX_PARAGRAPHS_BETWEEN = 4;

function cueOf({ text, isProse }: Paragraph): Cue | undefined {
  const line = isProse ? text : oneLine(text);
  const [label, end, old, rest] = LABEL.exec(line) ?? [];
  // "Current" and "New" alone also head a table's columns, or name a state.
  if (label && /^\W{0,80}[A-Z]{3}|[:=]|[Tt]ext/.test(label) && !(rest && end))
    return {
      kind: end ? 'end' : old ? 'old' : 'new',
      isLabel: true,
      text: line.slice(0, line.length - (rest?.length ?? 0)),
      rest,
    };
  const isOpen = line.endsWith(':') || line === 'with';
  if (!isOpen && !FOLLOWING_REPLACES.test(line)) return undefined;
  const last = sentencesIn(line).at(-1) ?? '';
  if (!isOpen) return FOLLOWING_REPLACES.test(last) ? { kind: 'new', isLabel: false, text: last } : undefined;
  if (GIVES_TEXT.test(last) && !last.endsWith('from:')) return { kind: 'new', isLabel: false, text: last };
  const quotes = QUOTES_TEXT.test(last) || POINTS_TO_TEXT.test(last);
  return quotes ? { kind: 'old', isLabel: false, text: last } : undefined;
}

export const replacementsIn = derived((section: Section): Replacement[] => {
  const paragraphs = paragraphsOf(section);
  const cues = paragraphs.map(cueOf);
  const found: Replacement[] = [];
  for (let at = 0; at < paragraphs.length; at++) {
    const replacement = cues[at] ? announcedAt(paragraphs, cues, at) : inlineAt(paragraphs, at);
    if (!replacement) continue;
    found.push(replacement);
    at = replacement.span[1];
  }
  return found;
});

function inlineAt(paragraphs: Paragraph[], at: number): Replacement | undefined {
  const text = paragraphs[at]?.text ?? '';
  const quoted = INLINE.exec(text);
  if (!quoted?.[1] || !saysChange(text.replace(quoted[1], '').replace(quoted[2] ?? '', ''))) return undefined;
  return {
    span: [at, at],
    cues: [text],
    before: [quoted[1]],
    after: quoted[2] ? [quoted[2]] : [],
    isInline: true,
  };
}

function announcedAt(
  paragraphs: Paragraph[],
  cues: (Cue | undefined)[],
  at: number,
): Replacement | undefined {
  const cue = cues[at];
  if (!cue || cue.kind === 'end') return undefined;
  const own = textAfter(paragraphs, cues, at);
  if (own.texts.length === 0) return undefined;
  if (cue.kind === 'new') return { span: [at, own.last], cues: [cue.text], before: [], after: own.texts };

  const next = cues.findIndex((other, index) => index > own.last && other && other.kind !== 'end');
  const answer = cues[next];
  if (answer?.kind === 'new' && next - own.last <= MAX_PARAGRAPHS_BETWEEN) {
    const { texts, last } = textAfter(paragraphs, cues, next, own.texts.length);
    return { span: [at, last], cues: [cue.text, answer.text], before: own.texts, after: texts };
  }
  // "[RFC4035] says: …" may be quoted because it still holds. What comes next has to say otherwise.
  const verdict = sentencesIn(paragraphs[own.last + 1]?.text ?? '')
    .slice(0, 2)
    .find(overturns);
  if (
    !verdict &&
    !(overturns(cue.text) && /\bwhich \w+:$/.test(cue.text)) &&
    !DELETES.test(cue.text) &&
    !(cue.isLabel && /old/i.test(cue.text))
  )
    return undefined;
  return {
    span: [at, own.last],
    cues: verdict ? [cue.text, verdict] : [cue.text],
    before: own.texts,
    after: [],
  };
}

/** What a cue introduces. `expected` is how many paragraphs the old text had. */
function textAfter(
  paragraphs: Paragraph[],
  cues: (Cue | undefined)[],
  at: number,
  expected = 1,
): { texts: string[]; last: number } {
  const { isLabel, rest, kind } = cues[at] ?? {};
  const isSetOff = paragraphs[at + 1]?.isSetOff && !paragraphs[at]?.isSetOff;
  const isClosed =
    (isLabel && kind === 'old') || cues.find((cue, index) => index > at && cue?.isLabel)?.kind === 'end';
  const belongs = (index: number): boolean => {
    const paragraph = paragraphs[index];
    if (!paragraph || cues[index]?.isLabel) return false;
    // Between two quotations, the line that joins them may be laid out as one of them.
    if (kind === 'old' && index > at + 1 && cues[index]?.kind === 'new') return false;
    if (isSetOff && !isClosed) return paragraph.isSetOff;
    if (index === at + 1 && !rest) return true;
    if (cues[index] && !paragraph.isSetOff && !isClosed) return false;
    // Indentation is all that marks the rest of such a text, and the model does not keep it.
    return (
      isClosed ||
      paragraph.isSetOff ||
      index - at <= expected ||
      (kind === 'new' && !saysChange(paragraph.text))
    );
  };
  let last = at;
  while (belongs(last + 1)) last++;
  return {
    texts: [...(rest ? [rest] : []), ...paragraphs.slice(at + 1, last + 1).map(({ text }) => text)],
    last,
  };
}
