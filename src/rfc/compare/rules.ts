/** A requirement as a comparison sees it. */
import { type Document, itemTexts, type Requirement } from '../document/document';
import { splitSentences } from '../language/sentences';
import { stems } from '../language/terms';
import { wordingOf } from '../language/wording';
import { type Place, type Prose, withoutPointers } from './prose';

export interface Rule {
  requirement: Requirement;
  place: Place;
  /** Equal for two rules that say the same in the same words. */
  wording: string;
  /** The stem of the first word that counts after its keyword. */
  verb?: string;
  /** The sentence before it, where it points back: "An endpoint MUST treat this as a stream error". */
  context?: string;
}

const POINTS_BACK =
  /^(?:It|They|These|Such|This (?:MUST|SHOULD|SHALL|MAY)|If (?:so|not),)|\b(?:this|that) as\b|\bdo so\b/;
const MAX_CONTEXT_LENGTH = 1000;
const VERB_REACH = 40;

export function rulesOf(
  documents: Document[],
  { places }: Prose,
  pick: (document: Document) => Requirement[],
): Rule[] {
  let first = 0;
  return documents.flatMap((document) => {
    const own = places.slice(first, (first += document.sections.length));
    return pick(document).flatMap((requirement) => {
      const place = own[requirement.sectionIndex];
      return place ? [ruleOf(requirement, place)] : [];
    });
  });
}

function ruleOf(requirement: Requirement, place: Place): Rule {
  const { text, keywordSpan, level, inferred = '' } = requirement;
  const parts = [
    text.slice(0, keywordSpan[0]),
    text.slice(keywordSpan[1]),
    itemTexts(requirement.items).join(' '),
  ];
  const wording = [level, inferred, ...parts.map((part) => wordingOf(withoutPointers(part)))].join('|');
  const [verb] = stems(text.slice(keywordSpan[1], keywordSpan[1] + VERB_REACH));
  return { requirement, place, wording, verb, context: contextOf(requirement) };
}

function contextOf({ text, fullContext }: Requirement): string | undefined {
  const start = POINTS_BACK.test(text) ? fullContext.indexOf(text) : -1;
  if (start <= 0) return undefined;
  return splitSentences(fullContext.slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start).trim()).at(-1)
    ?.text;
}

export function sentenceOf({ requirement: { term = '', text, items }, context = '' }: Rule): string {
  return withoutPointers(`${term} ${context} ${text} ${itemTexts(items).join(' ')}`);
}

/** Tells apart the keywords of one sentence. */
export function clauseOf({ requirement: { subject = '', action, text } }: Rule): string {
  return withoutPointers(action ? `${subject} ${action}` : text);
}
