/**
 * Keywords that lay nothing down, and that are dropped only after the rules are numbered, since people have
 * written the ids of their neighbours down.
 */
import { startsWithModal } from '../language/keywords';
import { share } from '../support/collections';
import type { FoundKeyword, RuleSentence } from './rule-sentence';
import { statesRules } from './inferred';
import { listsKeywords } from './mentions';

const REACH = 160;
const MIN_LISTED_WORDS = 20;
const MOST = 0.8;

/** "else if (x) { store it; }" */
const PSEUDOCODE = /\b(?:if|while|for) \(.{1,300}\) \{.*;|; \} else\b/;
/** 'Example <info> Response with OPTIONAL Data:' names what follows it. */
const CAPTION = /^Example (?!.* (?:is|are|be) ).*:$/;
const IN_EXAMPLE =
  /^(?:Suppose|Imagine)\b|\b(?:[Ii]n|[Ff]or|of) (?:this|the (?:above|following|previous|next)|our) examples?\b/;
/** What RFC 2119 says that its keywords mean, which many RFCs repeat in words of their own. */
const EXPLAINS_KEYWORD =
  /\ban absolute (?:requirement|prohibition) of th\w+ specification|\bvalid reasons in particular circumstances|\bitem is truly optional/;
const EXAMPLE_TITLE = /^(?:An? |Some |Simple |More )?(?:Examples?|Sample \w+|Scenarios?)\b/i;
/** A section of examples also states rules. A paragraph that holds one of these is about the example. */
const TELLS_EXAMPLE = /\b(?:[Ee]xample|[Ss]uppose|[Aa]ssume|scenario|above|Alice|Bob)\b/;
/** The word stands in what the text only announces or retells: "This section describes what a host must do". */
const REPORTS =
  /^(?:(?:This|The (?:following|next)) (?:section|document|memo|chapter|appendix|paper|note)s? (?:describe|define|discusse|present|explain|outline|examine|summari[sz]e|list)s? (?![^,]*(?:, |that $))|There (?:was|were) |It (?:was|has been) (?:suggested|argued|proposed|felt|thought) )[^;]*$/;
/** "Changed it from REQUIRED to OPTIONAL": the first is the old level. */
const FORMER_LEVEL = /\b(?:[Cc]hanged?|[Rr]elaxed|[DdUu]\w{1,3}graded)\b.* from $/;

export function isFalseRule(rule: FoundKeyword, excerpt: RuleSentence, sectionTitle: string): boolean {
  const { text } = excerpt;
  if (rule.label) return false;
  if ((text.includes(';') && PSEUDOCODE.test(text)) || EXPLAINS_KEYWORD.test(text)) return true;
  if (rule.inferred)
    return (
      !statesRules(sectionTitle) ||
      [text, ...(excerpt.leadIns ?? [])].some((words) => IN_EXAMPLE.test(words)) ||
      REPORTS.test(text.slice(0, rule.start)) ||
      (EXAMPLE_TITLE.test(sectionTitle) && TELLS_EXAMPLE.test(excerpt.fullContext))
    );
  const before = text.slice(Math.max(0, rule.start - REACH), rule.start);
  // "... SHOULD, MAY, NEED NOT, and OPTIONAL have a special meaning"
  if (/, (?:and |or )?$/.test(before) && /^[,.]/.test(text.slice(rule.end)) && listsKeywords(text))
    return true;
  // "This is not MUST because ..."
  if (startsWithModal(rule.level))
    return before.endsWith(' is not ') && /^ (?:because|since|but)\b|^[.,]/.test(text.slice(rule.end));
  // "Session;HANDLING=OPTIONAL" gives a parameter its value.
  if (FORMER_LEVEL.test(before) || /\w=$/.test(before)) return true;
  if (rule.level === 'OPTIONAL' && excerpt.hasOptionalSyntax) return true;
  return CAPTION.test(text) || isListOfWords(text);
}

/** "ABSENT ACCESS ... OF OPTIONAL ORGANIZATION ...": reserved words, in the order of the alphabet. */
function isListOfWords(text: string): boolean {
  const words = text.split(/,? /);
  if (words.length < MIN_LISTED_WORDS || /\b(?:the|is|are|be|of) /.test(text)) return false;
  return share(words.slice(1), (word, at) => word > (words[at] ?? '')) >= MOST;
}
