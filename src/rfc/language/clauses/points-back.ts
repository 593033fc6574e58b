/** Whether a sentence needs an earlier one to be understood. */
import { KEYWORD_ADJECTIVE, MODAL } from '../keywords';
import { singular } from './words';

/** It holds only in a case that an earlier sentence set up, or qualifies that sentence. */
const CASE =
  /^\(?(?:Otherwise|Instead|Else|Then|Next|Finally|However|But|Or|Alternatively|Conversely|Rather|Nevertheless|Nonetheless|That is|In other words|In particular|Specifically|For (?:example|instance)|Afterwards?|Subsequently|Thereafter|Failing that|If (?:so|not|none|neither|any|both|either|there (?:is|are) (?:one|none)|successful|found)(?=[, ])(?! of the following))\b|\b[Ii]n (?:this|that|such|these|those|either|both|each|the (?:first|second|former|latter))(?: an?)? (?:case|event|situation|circumstance|scenario)s?\b|\b(?:do|does|doing|done) (?:so|this)\b|\b(?:the (?:former|latter|above|previous step)|as above|[Aa]t (?:this|that) (?:point|time|stage))\b|\b(?:is|are) (?:the case|not the case|true|so)[,.]/;
/** "The client MUST then retry", with no "if" or "and" of its own for the "then" to follow. */
const SEQUEL = new RegExp(
  String.raw`^(?:(?!\b(?:[Ii]f|[Ww]hen|and|[Oo]nce)\b).)*\b(?:${MODAL}|must|should|may)(?: NOT)? (?:then|instead)\b`,
);
/** "If incorrect,", "When not set,": what is so was named before. */
const ELLIPTIC = /^\(?(?:If|When|Once|Unless) (?:not |still )?[a-z]{3,20}(?: to \S{1,10})?, /;
/** "this document" and its like point nowhere in the text. */
const DEMONSTRATIVE =
  /\b(?:[Tt]h(?:is|ese)|[Ss]uch(?! as\b| that\b)|^(?:That|Those)|(?<=\b(?:of|in|to|for|on|with|from|by|at|treat) )(?:that|those)(?! (?:that|which|who|of|in|\w+ed)\b))\b(?! (?:document|specification|memo|RFC|draft|standard|profile|protocol|(?:sub)?section|appendix|version|MIB|module|reason|purpose)s?\b)(?: an?)?(?: ([\w-]+))?(?: ([\w-]+))?/;
const PRONOUN = new RegExp(
  String.raw`\b(?:[Ii]t|[Ii]ts|[Tt]hey|[Tt]heir|them|(?:[Bb]oth|Each)(?= (?:${MODAL}|are)))\b`,
);
/** "It is RECOMMENDED that", "It MUST be possible to" */
const IMPERSONAL = new RegExp(
  String.raw`^it (?:is|${MODAL}(?: not)?(?: also)? be) (?:\w{1,12} ){0,2}(?:${KEYWORD_ADJECTIVE}|possible|noted|important|necessary)\b,? (?:that|to|for|however)\b`,
  'i',
);
/** Before a pronoun, words that name nothing for it to stand for. */
const NO_NOUN =
  /^\(?(?:(?:If|When|Once|Unless|While|Since|Because|As|Also|Thus|Therefore|Hence|So|Note|that|In|addition|Furthermore|Further|Moreover|\w+ly|present|used|set|included|specified|absent|provided|given|sent|received|supported|not|all|of|each|any|both|one|The|the|value|length),? )*$/;

/**
 * What it needs an earlier sentence for: the case in which it holds ("Otherwise, ..."), or the thing that it
 * speaks of ("It MUST be 0"). Undefined where it stands alone.
 */
export function backReferenceOf(sentence: string): 'case' | 'thing' | undefined {
  if (CASE.test(sentence) || SEQUEL.test(sentence)) return 'case';
  if (ELLIPTIC.test(sentence)) return 'thing';
  const at = sentence.search(PRONOUN);
  if (at >= 0 && NO_NOUN.test(sentence.slice(0, at)) && !IMPERSONAL.test(sentence.slice(at))) return 'thing';
  const pointer = DEMONSTRATIVE.exec(sentence);
  if (!pointer) return undefined;
  // "A frame with an unknown type is an error, and such frames MUST be dropped" has named them itself.
  const opening = sentence.slice(0, pointer.index).toLowerCase();
  const isNamed = (noun = ''): boolean => noun.length > 3 && opening.includes(singular(noun.toLowerCase()));
  return isNamed(pointer[1]) || isNamed(pointer[2]) ? undefined : 'thing';
}

export function pointsBack(sentence: string): boolean {
  return backReferenceOf(sentence) !== undefined;
}
