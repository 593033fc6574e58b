/** Definitions that wording marks: 'The term "origin server" refers to', "is called a datagram". */
import { type Unit, unitsOf } from '../document/units';
import { pointsBack } from '../language/clauses/points-back';
import { matchesOf } from '../language/tokens';
import { LIMITED_TO_SECTION, withList } from './entries';
import { type DefinitionCandidate, namesOf, type TermNames } from './names';

const QUOTED = String.raw`(?:["“][^"“”]{1,60}["”]|_[^_ ][^_]{0,58}_(?!\w)|\*[^* ][^*]{0,58}\*|'[^' ][^']{0,58}'(?!\w))`;
/** A word that can be part of a name. */
const WORD = String.raw`(?!(?:an?|the|and|or|but|if|when|is|are|was|be|been|has|have|to|in|on|at|by|for|of|from|with|as|that|which|who|whose|where|because|since|it|its|this|these|such|each|any|only|not|also|can|may|must|will|should|MAY|MUST|SHOULD|SHALL|here|herein|above|below|after|before|once|upon|again|during|until|within|throughout|between|without|means?|refers?|denotes?|\w+ly)\b)[A-Za-z][\w/-]{0,30}`;
/** The engine would compile a copy of WORD for each repeat, but for the capturing group. */
const PLAIN = String.raw`(?:(?<![\w/-])(${WORD}) ?){1,4}(?<! )`;
const ALIAS = String.raw`(?: \([^()]{1,50}\))?`;
const NAME = `(?:${QUOTED}|${PLAIN})${ALIAS}`;
const QUOTED_NAMES = `${QUOTED}${ALIAS}(?:,? (?:and |or )?(?:an? |the )?${QUOTED}${ALIAS}){0,5}`;
const ARTICLE = '(?:(?:an?|the) )?';
/** "In this document, ", "Formally, " */
const OPENING = '(?:^(?:NOTE: |Note: )?|^[^,]{1,70}, |; |, (?:and|while|whereas) )';
const MEANS = String.raw`(?:(?:refers?|is used to refer)(?: \w{1,20}ly| only)? to|means?|denotes?|stands for|(?:is|are) defined (?:here |herein )?(?:as|to be)(?! follows| in\b| an? (?:part|result)))`;
const ADVERB = String.raw`(?:(?:also|often|sometimes|then|thus|here|hereafter|\w{1,20}ly) ){0,2}`;
const CALLED = `(?:called|termed|known as|referred to (?:here |herein |in this \\w{1,20} )?as)`;
const AUTHORS = '(?:[Ww]e|[Tt]his (?:document|specification|memo))';
const NAME_ENDS = '(?=[.,;:)]| [([]|$| (?:and|or|if|when|because|in|of|which|that)\\b)';

interface DefiningPattern {
  /** Words that it needs. These patterns are slow to compile and to run, and few sentences define anything. */
  cue: RegExp;
  pattern: RegExp;
  tentative?: true;
}

function rule(cue: RegExp, source: string, tentative?: true): DefiningPattern {
  return { cue, pattern: new RegExp(source, 'g'), tentative };
}

const PATTERNS = [
  // The terms "sender" and "recipient" refer to; the term datagram is used for
  rule(
    /he (?:terms?|phrase|word) /,
    String.raw`(?<!or )\b[Tt]he (?:terms?|phrase|word) (${QUOTED_NAMES}|(?<!terms )${NAME}),? (?:[^,."]{1,50},? )??${ADVERB}(?:${MEANS}|describes?|indicates?|applies|includes?|(?:is|are|will be) ${ADVERB}used (?!as (?:defined|described|specified)|in \[))`,
  ),
  // We use the term "flow" to mean
  rule(
    /uses? the (?:term|phrase|word)/,
    String.raw`\buses? the (?:terms?|phrase|word) (${QUOTED_NAMES}|${NAME}) (?:to|for|when)\b`,
  ),
  // An HTTP "client" is a program that
  rule(
    /["”_*'],? /,
    `${OPENING}(?:[Aa]n? |[Tt]he )(?:[\\w/.-]{1,20} )?(${QUOTED_NAMES}),? (?:(?:of|for|in) [^,."]{1,40} |\\w{1,20} (?=is one))?(?:is (?:an?|the|any|one|simply)|are (?:the|those)|consists of|represents|occurs when)\\b`,
  ),
  // "Idle" means that; A "Host" refers to
  rule(
    /["”_*')],? (?:refer|is used to r|mean|denote|stands|\w+ defined)/,
    `${OPENING}(?:[Aa]n? |[Tt]he )?(${QUOTED_NAMES}),? ${MEANS}`,
  ),
  // Such a message is called a "probe"; ..., known as the "congestion window"
  rule(
    /(?:called|termed|known as|referred to) .*["“_*']/,
    `(?:\\b(?:is|are|be) |, |\\()${ADVERB}${CALLED} ${ADVERB}${ARTICLE}(${QUOTED_NAMES})`,
  ),
  rule(
    /["”_*'] (?:if|when)/,
    `\\b(?:is|are) (?:said to be|considered(?: to be)?|defined (?:as|to be)) ${ARTICLE}(${QUOTED}) (?:if|when)\\b`,
  ),
  // We call this the "anchor"; this document refers to them as "peers"
  rule(
    /(?:call|refer)s? .*["“_*']/,
    `\\b${AUTHORS} (?:will |shall )?(?:calls? [^,."]{1,60}?|refers? to [^."]{1,80}? as) ${ARTICLE}(${QUOTED_NAMES})`,
  ),
  // We define a "round" as
  rule(/defines? .* (?:as|to be) /, `\\b${AUTHORS} defines? ${ARTICLE}(${NAME}) (?:as|to be) (?!follows)`),
  // This unit is called a segment.
  rule(
    /called|termed|known as|referred to/,
    `\\b(?:is|are) ${ADVERB}${CALLED} ${ARTICLE}(${PLAIN}${ALIAS})${NAME_ENDS}`,
    true,
  ),
  // A relay is a host that; The round-trip time is defined as
  rule(
    /^(?:An?|(?:In|For|As) .*this \w+, an?) .* is [aoe]/,
    `(?:^A|^(?:In|For|As) [^,]{0,30}this [a-z]{1,20}, a)n? (${PLAIN}${ALIAS}) is (?:an?|any|one|either) (?!_)`,
    true,
  ),
  rule(
    / defined [at]/,
    `^(?:An? |The )?(${PLAIN}${ALIAS}) (?:is|are) defined (?:as|to be) (?:an?|the|any) `,
    true,
  ),
];
const GLOSSARY_PATTERNS = [
  ...PATTERNS.filter(({ tentative }) => !tentative),
  // A relay agent or relay is a host that
  rule(/^An? .* or .* is a/, `^An? (${PLAIN} or ${PLAIN}) is (?:an?|any) `),
  // An "originating" system introduces mail into the Internet
  rule(/^An? ["“_*']/, `^An? (${QUOTED_NAMES}) `),
  // The request-host is the name of the host
  rule(/^The .* is [at]/, `^The (${PLAIN}${ALIAS}) is (?:an?|the) `, true),
  ...PATTERNS.filter(({ tentative }) => tentative),
];

/** Outside a glossary, a sentence without any of these is not tried at all. */
const CUE =
  /\b(?:terms?|termed|phrase|word|call(?:s|ed)?|known as|refer(?:s|red)?|defines?|means?|denotes?|stands for|said to be|defined (?:as|to be|here)|is (?:an?|the|any|one|simply|either))\b|["”_*'] (?:are|is|if|when|consists|represents|occurs)\b/;
/** Longer than this, it is a run of text that was not read as sentences. */
const MAX_SENTENCE_LENGTH = 1200;
/** "A common example is a ...", "A better approach is a ...": the subject is no term. */
const NO_TERM =
  /^(?:other|another|second|third|further|typical|common|good|better|simple|possible|special|key|major|important|related|similar|single|new|more|following|this|these|there|it|here|what|below|figure|table|section|appendix|that|first|next)\b|\b(?:example|case|approach|alternative|exception|problem|solution|result|reason|consequence|issue|advantage|goal|way)$/i;

export function sentenceDefinitions(unit: Unit, inGlossary: boolean): DefinitionCandidate[] {
  const { text, section, index, paragraph } = unit;
  const found: DefinitionCandidate[] = [];
  if (text.length > MAX_SENTENCE_LENGTH || !(inGlossary || CUE.test(text)) || text.startsWith('For example'))
    return found;
  for (const { cue, pattern, tentative } of inGlossary ? GLOSSARY_PATTERNS : PATTERNS) {
    if (!cue.test(text)) continue;
    for (const { term, aliases } of matchesOf(pattern, text).flatMap((match) => termsIn(match[1] ?? ''))) {
      if (tentative && NO_TERM.test(term)) continue;
      const before = index > paragraph[0] && pointsBack(text) ? `${unitsOf(section)[index - 1]?.text} ` : '';
      found.push({
        term,
        aliases,
        definition: before + withList(unit),
        local: LIMITED_TO_SECTION.test(text),
        tentative,
      });
    }
  }
  return found;
}

const EACH_NAME = new RegExp(`${QUOTED}${ALIAS}`, 'g');

/** '"sender" and "recipient"' are two terms; '"gateway" or "reverse proxy"' are two names of one. */
function termsIn(printed: string): TermNames[] {
  const quoted = /^\w/.test(printed.replace(/^_/, '"')) ? null : printed.match(EACH_NAME);
  const [first, ...others] = (quoted ?? [printed]).flatMap((name) => namesOf(name) ?? []);
  if (!first) return [];
  if (!/ or /.test(printed)) return [first, ...others];
  return [{ term: first.term, aliases: [...first.aliases, ...others.map(({ term }) => term)] }];
}
