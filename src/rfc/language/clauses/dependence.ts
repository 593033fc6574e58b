/** Whether a sentence can be understood without the words around it. */
import { isPartyNoun } from './parties';
import { singular } from './words';

/** It holds only in a case that an earlier sentence set up, or qualifies that sentence. */
const CASE =
  /^\(?(?:Otherwise|Instead|Else|Then|Next|Finally|However|But|Or|Alternatively|Conversely|Rather|Nevertheless|Nonetheless|That is|In other words|In particular|Specifically|For (?:example|instance)|Afterwards?|Subsequently|Thereafter|Failing that|If (?:so|not|none|neither|any|both|either|there (?:is|are) (?:one|none)|successful|found)(?=[, ])(?! of the following))\b|\b[Ii]n (?:this|that|such|these|those|either|both|each|the (?:first|second|former|latter))(?: an?)? (?:case|event|situation|circumstance|scenario)s?\b|\b(?:do|does|doing|done) (?:so|this)\b|\b(?:the (?:former|latter|above|previous step)|as above|[Aa]t (?:this|that) (?:point|time|stage))\b|^(?:(?!\b(?:[Ii]f|[Ww]hen|and|[Oo]nce)\b).)*\b(?:MUST|SHALL|SHOULD|MAY|must|should|may)(?: NOT)? (?:then|instead)\b|\b(?:is|are) (?:the case|not the case|true|so)[,.]/;
/** "If incorrect,", "When not set,": what is so was named before. */
const ELLIPTIC = /^\(?(?:If|When|Once|Unless) (?:not |still )?[a-z]{3,20}(?: to \S{1,10})?, /;
/** "this document" and its like point nowhere in the text. */
const DEMONSTRATIVE =
  /\b(?:[Tt]h(?:is|ese)|[Ss]uch(?! as\b| that\b)|^(?:That|Those)|(?<=\b(?:of|in|to|for|on|with|from|by|at) )(?:that|those)(?! (?:that|which|who|of|in|\w+ed)\b))\b(?! (?:document|specification|memo|RFC|draft|standard|profile|protocol|(?:sub)?section|appendix|version|MIB|module|reason|purpose)s?\b)(?: an?)?(?: ([\w-]+))?(?: ([\w-]+))?/;
const PRONOUN =
  /\b(?:[Ii]t|[Ii]ts|[Tt]hey|[Tt]heir|them|[Bb]oth(?= (?:MUST|SH|MAY|are))|Each(?= (?:MUST|SH|MAY)))\b/;
/** "It is RECOMMENDED that", "It MUST be possible to" */
const IMPERSONAL =
  /^[Ii]t (?:is|(?:MUST|SHALL|SHOULD|MAY|must|shall|should|may)(?: NOT| not)?(?: also)? be) (?:\w{1,12} ){0,2}(?:RECOMMENDED|REQUIRED|OPTIONAL|recommended|required|possible|noted|important|necessary)\b,? (?:that|to|for|however)\b/;
/** Before a pronoun, words that name nothing for it to stand for. */
const NO_NOUN =
  /^\(?(?:(?:If|When|Once|Unless|While|Since|Because|As|Also|Thus|Therefore|Hence|So|Note|that|In|addition|Furthermore|Further|Moreover|\w+ly|present|used|set|included|specified|absent|provided|given|sent|received|supported|not|all|of|each|any|both|one|The|the|value|length),? )*$/;

/**
 * What it needs an earlier sentence for: the case in which it holds ("Otherwise, ..."), or the thing that it
 * speaks of ("It MUST be 0"). Undefined where it stands alone.
 */
export function leansBack(sentence: string): 'case' | 'thing' | undefined {
  if (CASE.test(sentence)) return 'case';
  if (ELLIPTIC.test(sentence)) return 'thing';
  const pronoun = PRONOUN.exec(sentence);
  if (
    pronoun &&
    NO_NOUN.test(sentence.slice(0, pronoun.index)) &&
    !IMPERSONAL.test(sentence.slice(pronoun.index))
  )
    return 'thing';
  const pointer = DEMONSTRATIVE.exec(sentence);
  if (!pointer) return undefined;
  // "A frame with an unknown type is an error, and such frames MUST be dropped" has named them itself.
  const opening = sentence.slice(0, pointer.index).toLowerCase();
  const nouns = [pointer[1], pointer[2]].flatMap((word) =>
    word && word.length > 3 ? singular(word.toLowerCase()) : [],
  );
  return nouns.some((noun) => opening.includes(noun)) ? undefined : 'thing';
}

const OPENS_WITH_CASE =
  /^\(?(?:If|When|Whenever|Upon|Once|Unless|After|On|In (?:the )?(?:case|event)|Should)\b/;
const DEFINITE =
  /\b[Tt]he (?:[\w-]+ )??([\w-]{3,})(?= (?:MUST|SH|MAY|must|sh|may|is|to|in|and|of|with|for|as|by|from)|[.,;])/g;
const MAX_TERSE_WORDS = 10;

/**
 * With no word that points back, a sentence may still go on from the one before: it shares its "If", it says
 * "the request" of what that one brought in as "a request", or it is a few more words on the same thing.
 */
export function buildsOn(sentence: string, previous: string | undefined): boolean {
  if (previous === undefined) return false;
  if (OPENS_WITH_CASE.test(previous) && !OPENS_WITH_CASE.test(sentence)) return true;
  if (sentence.split(' ', MAX_TERSE_WORDS + 1).length <= MAX_TERSE_WORDS) {
    const earlier = previous.toLowerCase();
    const words = sentence.match(/\b[A-Z]?[a-z]{4,}/g) ?? [];
    if (/^The /.test(sentence) || words.some((word) => earlier.includes(singular(word.toLowerCase()))))
      return true;
  }
  const introduced =
    previous
      .match(/\b[Aa]n? (?:[\w"'-]+ ?){1,3}/g)
      ?.join(' ')
      .toLowerCase()
      .split(/\W+/) ?? [];
  return [...sentence.matchAll(DEFINITE)].some(
    ({ 1: noun = '' }) => introduced.includes(noun.toLowerCase()) && !isPartyNoun(noun.toLowerCase()),
  );
}

/** A lead-in that limits where its items hold: "If it is masked:", "A proxy does this:", "one of these:". */
export function narrows(leadIn: string): boolean {
  return (
    /\b(?:[Ii]f|[Ww]hen(?:ever)?|[Uu]pon|[Uu]nless|For|[Oo]nce|[Aa]fter|[Bb]efore|[Ww]hile|[Oo]therwise|On|To|In|only|except|either|one of|case|appl(?:y|ies) to|for (?:an?|the|each|all)|in order to)\b/.test(
      leadIn,
    ) || leadIn.split(' ', 30).some((word) => isPartyNoun(singular(word.toLowerCase())))
  );
}

/** The parts that any message has. */
const PART =
  /\b(?:field|value|length|type|code|flag|bit|octet|byte|option|attribute|parameter|header|message|packet|request|response|reply|object|element|list|name|identifier|payload|data|string|extension|command|operation|timer|entry|number|address|format|body|content|result|algorithm|procedure|mechanism|tlv|avp|property|method|timeout|interval)s?$/;
/** A name in capitals, in quotation marks or in code, other than a keyword or the word that opens a sentence. */
const NAME =
  /(?<=[^.:] )(?!(?:MUST|SHALL|SHOULD|MAY|NOT|REQUIRED|RECOMMENDED|OPTIONAL)\b)(?:["'<]\w|[a-z]*[A-Z]|\w+_)/;
const THE_THING = /\b[Tt]he ([\w-]+)(?= ([\w-]+)|\W|$)/g;

/** "The Length field MUST be 4", "The server MUST reject the request": of which message, the words do not say. */
export function namesNothing(words: string, sentence: string, subject: string | undefined): boolean {
  if (subject === undefined || PART.test(subject)) return true;
  const things = [...sentence.matchAll(THE_THING)].filter(
    ({ 1: first = '', 2: second = '' }) =>
      ![first, second].some((word) => isPartyNoun(singular(word.toLowerCase()))),
  );
  if (things.length > 0 && !isPartyNoun(singular(subject.slice(subject.lastIndexOf(' ') + 1)))) return true;
  return things.some((thing) => PART.test(thing[1] ?? '')) || (things.length > 0 && !NAME.test(words));
}
