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
/** Any of the marks that open a name, somewhere ahead. */
const QUOTE_AHEAD = `(?=.*["“_*'])`;

/** These patterns are slow to compile and to run, so the part between « and » is tried first, alone. */
function rule(source: string): { cue: RegExp; pattern: RegExp } {
  return {
    cue: new RegExp(source.split(/[«»]/)[1] ?? ''),
    pattern: new RegExp(source.replace(/[«»]/g, ''), 'g'),
  };
}

const SURE = [
  // The terms "sender" and "recipient" refer to; the term datagram is used for
  String.raw`(?<!or )\b[Tt]«he (?:terms?|phrase|word) »(${QUOTED_NAMES}|(?<!terms )${NAME}),? (?:[^,."]{1,50},? )??${ADVERB}(?:${MEANS}|describes?|indicates?|applies|includes?|(?:is|are|will be) ${ADVERB}used (?!as (?:defined|described|specified)|in \[))`,
  // We use the term "flow" to mean
  String.raw`\b«uses? the (?:terms?|phrase|word) »(${QUOTED_NAMES}|${NAME}) (?:to|for|when)\b`,
  // An HTTP "client" is a program that
  `${OPENING}(?:[Aa]n? |[Tt]he )(?:[\\w/.-]{1,20} )?«(?=["“_*'])»(${QUOTED_NAMES}),? (?:(?:of|for|in) [^,."]{1,40} |\\w{1,20} (?=is one))?(?:is (?:an?|the|any|one|simply)|are (?:the|those)|consists of|represents|occurs when)\\b`,
  // "Idle" means that; A "Host" refers to
  `${OPENING}(?:[Aa]n? |[Tt]he )?(${QUOTED_NAMES})«(?<=["”_*')]),? ${MEANS}»`,
  // Such a message is called a "probe"; ..., known as the "congestion window"
  `(?:\\b(?:is|are|be) |, |\\()${ADVERB}«${CALLED} ${QUOTE_AHEAD}»${ADVERB}${ARTICLE}(${QUOTED_NAMES})`,
  `\\b(?:is|are) «(?:said to be|considered(?: to be)?|defined (?:as|to be)) »${ARTICLE}(${QUOTED}) (?:if|when)\\b`,
  // We call this the "anchor"; this document refers to them as "peers"
  `\\b«${AUTHORS} (?:will |shall )?(?=call|refer)»(?:calls? [^,."]{1,60}?|refers? to [^."]{1,80}? as) ${ARTICLE}(${QUOTED_NAMES})`,
  // We define a "round" as
  `\\b«${AUTHORS} defines? (?=.* (?:as|to be) )»${ARTICLE}(${NAME}) (?:as|to be) (?!follows)`,
].map(rule);
const TENTATIVE = [
  // This unit is called a segment.
  `\\b(?:is|are) ${ADVERB}«${CALLED}» ${ARTICLE}(${PLAIN}${ALIAS})${NAME_ENDS}`,
  // A relay is a host that; The round-trip time is defined as
  `«(?:^A|^(?:In|For|As) [^,]{0,30}this [a-z]{1,20}, a)n? »(${PLAIN}${ALIAS}) is (?:an?|any|one|either) (?!_)`,
  `^(?:An? |The )?(${PLAIN}${ALIAS}) (?:is|are) «defined (?:as|to be) (?:an?|the|any) »`,
].map(rule);
const IN_GLOSSARY = [
  ...SURE,
  // A relay agent or relay is a host that
  rule(`«^An? (?=.* or )»(${PLAIN} or ${PLAIN}) is (?:an?|any) `),
  // An "originating" system introduces mail into the Internet
  rule(`«^An? ${QUOTE_AHEAD}»(${QUOTED_NAMES}) `),
];
// The request-host is the name of the host
const TENTATIVE_IN_GLOSSARY = [rule(`«^The »(${PLAIN}${ALIAS}) is (?:an?|the) `), ...TENTATIVE];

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
  if (text.length > MAX_SENTENCE_LENGTH || !(inGlossary || CUE.test(text)) || text.startsWith('For example'))
    return [];
  const namesBy = (rules: typeof SURE): TermNames[] =>
    rules
      .filter(({ cue }) => cue.test(text))
      .flatMap(({ pattern }) => matchesOf(pattern, text).flatMap((match) => termsIn(match[1] ?? '')));
  const sure = namesBy(inGlossary ? IN_GLOSSARY : SURE);
  const others = namesBy(inGlossary ? TENTATIVE_IN_GLOSSARY : TENTATIVE).filter(
    ({ term }) => !NO_TERM.test(term),
  );
  return sure.concat(others).map(({ term, aliases }, at) => {
    const before = index > paragraph[0] && pointsBack(text) ? `${unitsOf(section)[index - 1]?.text} ` : '';
    const local = LIMITED_TO_SECTION.test(text);
    return {
      term,
      aliases,
      definition: before + withList(unit),
      local,
      tentative: at >= sure.length || undefined,
    };
  });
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
