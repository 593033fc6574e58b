/** Whether a sentence that does not point back still needs the one before it, its lead-in or its title. */
import { KEYWORD, MODAL } from '../keywords';
import { matchesOf } from '../tokens';
import { isPartyNoun } from './parties';
import { singular } from './words';

const OPENS_WITH_CASE =
  /^\(?(?:If|When|Whenever|Upon|Once|Unless|After|On|In (?:the )?(?:case|event)|Should)\b/;
const DEFINITE = new RegExp(
  String.raw`\b[Tt]he (?:[\w-]+ )??([\w-]{3,})(?= (?:${MODAL}|must|sh|may|is|to|in|and|of|with|for|as|by|from)|[.,;])`,
  'g',
);
const INDEFINITE = /\b[Aa]n? (?:[\w"'-]+ ?){1,3}/g;
const MAX_TERSE_WORDS = 10;

/**
 * With no word that points back, a sentence may still go on from the one before: it shares its "If", it says
 * "the request" of what that one brought in as "a request", or it is a few more words on the same thing.
 */
export function continuesSentence(sentence: string, previous: string | undefined): boolean {
  if (previous === undefined) return false;
  if (OPENS_WITH_CASE.test(previous) && !OPENS_WITH_CASE.test(sentence)) return true;
  if (sentence.split(' ', MAX_TERSE_WORDS + 1).length <= MAX_TERSE_WORDS) {
    const earlier = previous.toLowerCase();
    const words = sentence.match(/\b[A-Z]?[a-z]{4,}/g) ?? [];
    if (/^The /.test(sentence) || words.some((word) => earlier.includes(singular(word.toLowerCase()))))
      return true;
  }
  const introduced = (previous.match(INDEFINITE) ?? []).join(' ').toLowerCase().split(/\W+/);
  const nouns = matchesOf(DEFINITE, sentence).map(({ 1: noun = '' }) => noun.toLowerCase());
  return nouns.some((noun) => introduced.includes(noun) && !isPartyNoun(noun));
}

function namesParty(word = ''): boolean {
  return isPartyNoun(word.toLowerCase());
}

const LIMITS =
  /\b(?:[Ii]f|[Ww]hen(?:ever)?|[Uu]pon|[Uu]nless|For|[Oo]nce|[Aa]fter|[Bb]efore|[Ww]hile|[Oo]therwise|On|To|In|only|except|either|one of|case|appl(?:y|ies) to|for (?:an?|the|each|all)|in order to)\b/;

/** A lead-in that limits where its items hold: "If it is masked:", "A proxy does this:", "one of these:". */
export function limitsItems(leadIn: string): boolean {
  return LIMITS.test(leadIn) || leadIn.split(' ', 30).some(namesParty);
}

/** The parts that any message has. */
const PART =
  /\b(?:field|value|length|type|code|flag|bit|octet|byte|option|attribute|parameter|header|message|packet|request|response|reply|object|element|list|name|identifier|payload|data|string|extension|command|operation|timer|entry|number|address|format|body|content|result|algorithm|procedure|mechanism|tlv|avp|property|method|timeout|interval)s?$/;
/** A name in capitals, in quotation marks or in code, other than a keyword or the word that opens a sentence. */
const NAME = new RegExp(String.raw`(?<=[^.:] )(?!(?:${KEYWORD}|NOT)\b)(?:["'<]\w|[a-z]*[A-Z]|\w+_)`);
const THE_THING = /\b[Tt]he ([\w-]+)(?= ([\w-]+)|\W|$)/g;

/** "The Length field MUST be 4", "The server MUST reject the request": of which message, the words do not say. */
export function needsTitle(words: string, sentence: string, subject: string | undefined): boolean {
  if (subject === undefined || PART.test(subject)) return true;
  const things = matchesOf(THE_THING, sentence).filter((thing) => !thing.slice(1).some(namesParty));
  if (things.length === 0) return false;
  return (
    !namesParty(subject.split(' ').at(-1)) ||
    things.some((thing) => PART.test(thing[1] ?? '')) ||
    !NAME.test(words)
  );
}
