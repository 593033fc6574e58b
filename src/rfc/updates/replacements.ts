/** Finds where a section quotes old text and gives the new: OLD and NEW blocks, and the sentences that say the same. */
import type { Requirement } from '../document/document';
import type { Section } from '../document/model';
import { paragraphsOf, textOf, type Unit, unitsOf } from '../document/units';
import { derived } from '../support/derived';
import { isSetOff, quote } from './change';
import { overturns, saysChange } from './change-words';

export interface TextChange {
  /** The paragraph that opens it. */
  opening: Unit[];
  /** The sentences that announce it, which may name the place. */
  cues: string[];
  /** Empty where text is only added, or where the old is named and not quoted. */
  before: string;
  /** Empty where text is deleted, or overturned by the last of `cues`. */
  after: string;
  /** Where those two stand. Both are empty where one sentence has them in quotation marks. */
  oldUnits: Unit[];
  newUnits: Unit[];
  /** In that case, where `before` starts in the text of the opening paragraph's block. */
  inlineStart?: number;
}

interface Cue {
  kind: 'old' | 'new' | 'end';
  /** A label such as "OLD:" marks all up to the next one; a sentence only what it introduces. */
  isLabel: boolean;
  text: string;
  /** The label's own paragraph goes on with the text that it marks. */
  hasRest?: boolean;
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
export const DELETES = /\b(?:delet|remov)/i;
/** 'the text "a" is replaced by "b"', 'the sentence "a" is deleted', 'replace "a" with "b"' */
const INLINE =
  /["“]([^"“”]{12,1500})["”],? (?:(?:is|are|be) (?:hereby )?(?:deleted|removed)|(?:(?:is|are|should be) (?:hereby )?(?:replaced|changed|updated|amended) )?(?:with|by|to)(?: read| say| the \w{1,12}(?: text)?)?:? ["“]([^"“”]{1,1500})["”])/;
/** Between a quotation and the text that replaces it, a few paragraphs may say why. */
const MAX_PARAGRAPHS_BETWEEN = 4;

function cueOf(paragraph: Unit[]): Cue | undefined {
  const line = textOf(paragraph);
  const [label, end, old, rest = ''] = LABEL.exec(line) ?? [];
  // "Current" and "New" alone also head a table's columns, or name a state.
  if (label && /^\W{0,80}[A-Z]{3}|[:=]|[Tt]ext/.test(label) && !(rest && end)) {
    const text = line.slice(0, line.length - rest.length);
    return { kind: end ? 'end' : old ? 'old' : 'new', isLabel: true, text, hasRest: rest !== '' };
  }
  const last = paragraph.at(-1);
  const text = last?.kind === 'sentence' ? last.text : line;
  const isOpen = text.endsWith(':') || text === 'with';
  if (isOpen ? GIVES_TEXT.test(text) && !text.endsWith('from:') : FOLLOWING_REPLACES.test(text))
    return { kind: 'new', isLabel: false, text };
  const quotes = isOpen && (QUOTES_TEXT.test(text) || POINTS_TO_TEXT.test(text));
  return quotes ? { kind: 'old', isLabel: false, text } : undefined;
}

export const replacementsIn = derived((section: Section): TextChange[] => {
  const paragraphs = paragraphsOf(section);
  const cues = paragraphs.map(cueOf);
  const found: TextChange[] = [];
  let lastTaken = 0;
  for (const [at, paragraph] of paragraphs.entries()) {
    if ((paragraph[0]?.index ?? 0) <= lastTaken) continue;
    const change = cues[at] ? announcedAt(paragraphs, cues, at) : inlineIn(paragraph);
    if (!change) continue;
    found.push(change);
    lastTaken = (change.newUnits.at(-1) ?? change.oldUnits.at(-1))?.index ?? 0;
  }
  return found;
});

/** The rule's keyword stands in text that its own section quotes as old. */
export function isInOldText({ unit: index, unitSpan }: Requirement, section: Section): boolean {
  const unit = unitsOf(section)[index];
  if (!unit) return false;
  const keywordAt = unit.start + unitSpan[0];
  return replacementsIn(section).some(({ opening, before, oldUnits, inlineStart }) =>
    inlineStart === undefined
      ? oldUnits.includes(unit)
      : opening.includes(unit) && keywordAt >= inlineStart && keywordAt < inlineStart + before.length,
  );
}

function inlineIn(opening: Unit[]): TextChange | undefined {
  const text = quote(opening);
  const match = INLINE.exec(text);
  const [, before = '', after = ''] = match ?? [];
  if (!match || !saysChange(text.replace(before, '').replace(after, ''))) return undefined;
  const inlineStart = (opening[0]?.start ?? 0) + match.index + 1;
  return { opening, cues: [text], before, after, oldUnits: [], newUnits: [], inlineStart };
}

function announcedAt(paragraphs: Unit[][], cues: (Cue | undefined)[], at: number): TextChange | undefined {
  const [cue, opening = []] = [cues[at], paragraphs[at]];
  if (!cue || cue.kind === 'end') return undefined;
  const own = introducedBy(paragraphs, cues, at);
  if (own.units.length === 0) return undefined;
  if (cue.kind === 'new')
    return { opening, cues: [cue.text], before: '', after: own.text, oldUnits: [], newUnits: own.units };

  const old = { opening, before: own.text, oldUnits: own.units };
  const near = cues.slice(own.last + 1, own.last + 1 + MAX_PARAGRAPHS_BETWEEN);
  const answer = near.find((other) => other && other.kind !== 'end');
  if (answer?.kind === 'new') {
    const next = own.last + 1 + near.indexOf(answer);
    const { text, units } = introducedBy(paragraphs, cues, next, own.last - at + (cue.hasRest ? 1 : 0));
    return { ...old, cues: [cue.text, answer.text], after: text, newUnits: units };
  }
  // "[RFC4035] says: …" may be quoted because it still holds. What comes next has to say otherwise.
  const verdict = paragraphs[own.last + 1]?.slice(0, 2).find(({ text }) => overturns(text));
  const isOverturned =
    verdict !== undefined ||
    (overturns(cue.text) && /\bwhich \w+:$/.test(cue.text)) ||
    DELETES.test(cue.text) ||
    (cue.isLabel && /old/i.test(cue.text));
  const cueTexts = verdict ? [cue.text, verdict.text] : [cue.text];
  return isOverturned ? { ...old, cues: cueTexts, after: '', newUnits: [] } : undefined;
}

/** The text that a cue introduces, and its last paragraph. `expected` is how many paragraphs the old text had. */
function introducedBy(
  paragraphs: Unit[][],
  cues: (Cue | undefined)[],
  at: number,
  expected = 1,
): { text: string; units: Unit[]; last: number } {
  const { isLabel, hasRest, kind } = cues[at] ?? {};
  const isApart = (index: number): boolean => isSetOff(paragraphs[index]?.[0]);
  const isClosed =
    (isLabel && kind === 'old') || cues.find((cue, index) => index > at && cue?.isLabel)?.kind === 'end';
  const belongs = (index: number): boolean => {
    const paragraph = paragraphs[index];
    if (!paragraph || cues[index]?.isLabel) return false;
    // Between two quotations, the line that joins them may be laid out as one of them.
    if (kind === 'old' && index > at + 1 && cues[index]?.kind === 'new') return false;
    if (isClosed) return true;
    if (isApart(at + 1) && !isApart(at)) return isApart(index);
    if (isApart(index) || (index === at + 1 && !hasRest)) return true;
    // Indentation is all that marks the rest of such a text, and the model does not keep it.
    return !cues[index] && (index - at <= expected || (kind === 'new' && !saysChange(textOf(paragraph))));
  };
  let last = at;
  while (belongs(last + 1)) last++;
  const units = paragraphs.slice(hasRest ? at : at + 1, last + 1).flat();
  return { text: hasRest ? quote(units).replace(/^[^:]*:[-_*\s]*/, '') : quote(units), units, last };
}
