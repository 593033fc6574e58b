/** What makes a passage likely to settle something, whatever words it shares with the question. */
import { derived } from '../../support/derived';
import type { CutSource } from './collection';
import type { Passage } from './passage';

const BINDING = /\b(?:MUST|SHALL|REQUIRED)\b/;
const RULE = /\b(?:must|shall|should|may|required|recommended|optional)\b/i;
const EXAMPLE = /\bexample|\be\.g\.|\bfor instance|^note\b/i;
const BACKGROUND = /example|change|differen|acknowledg|histor|iana|introduction|overview|security consid/i;
/** "125 bytes", "two hours" */
const MEASURE =
  /\b(?:\d[\d,^.]{0,12}|one|two|three|four|five|six|eight|ten)[ -](?:(octet|byte|bit|char|digit|[km]b)|(?:milli)?second|minute|hour|day|week|ms\b)/i;
/** "1200", but not "Section 14.1" or "[RFC 9000]" */
const NUMBER = /(?<!Section |RFC ?|[\d.[])\b\d{2,}\b(?!\.\d)/;
const BOUND =
  /\b(?:max|min|at least|at most|limit|exceed|(?:more|less) than|or less|longer|greater|default)/i;

const ASKS_FOR_NUMBER =
  /\bhow (?:long|big|large|many|much|often)\b|\b(?:limit|max(?:imum)?|min(?:imum)?|(?:bigg|larg|long|high|small|short|low)est|length|size|port|default)\b/i;
const GIVES_NUMBER = /(?<![\w./-])\d+\b(?![./]\d)/;
const ASKS_FOR_LEAVE = /(?:^|[.,?] )(?:can|may|must|should|is|are|do|does) [^?]{0,300}\?/i;

function dimensionOf(text: string): 'size' | 'time' | undefined {
  const measure = MEASURE.exec(text);
  return measure ? (measure[1] ? 'size' : 'time') : undefined;
}

const read = derived(({ text }: Passage) => ({
  binds: BINDING.test(text),
  isRule: RULE.test(text),
  isExample: EXAMPLE.test(text),
  hasNumber: NUMBER.test(text),
  hasBound: BOUND.test(text),
  dimension: dimensionOf(text),
}));

const isBackground = derived(({ title, outerTitles }: CutSource) =>
  BACKGROUND.test(`${outerTitles[0]} ${title}`),
);

/** Each is 1 where it holds, else 0. */
export type Traits = Record<
  | 'binding'
  | 'ruleAsked'
  | 'numberAsked'
  | 'boundAsked'
  | 'measureGiven'
  | 'sameDimension'
  | 'opensParagraph'
  | 'opensSection'
  | 'announces'
  | 'fragment'
  | 'example'
  | 'background'
  | 'appendix',
  number
>;

export function traitsFor(asked: string): (passage: Passage, section: CutSource) => Traits {
  const asksForNumber = ASKS_FOR_NUMBER.test(asked);
  const asksForLeave = ASKS_FOR_LEAVE.test(asked);
  const givesNumber = GIVES_NUMBER.test(asked);
  const givenDimension = dimensionOf(asked);
  return (passage, section) => {
    const { binds, isRule, isExample, hasNumber, hasBound, dimension } = read(passage);
    return {
      binding: Number(binds),
      ruleAsked: Number(asksForLeave && isRule),
      numberAsked: Number(asksForNumber && (hasNumber || dimension !== undefined)),
      boundAsked: Number(asksForNumber && hasBound),
      measureGiven: Number(givesNumber && dimension !== undefined),
      sameDimension: Number(dimension !== undefined && dimension === givenDimension),
      opensParagraph: Number(passage.index === passage.from),
      opensSection: Number(passage.from === section.from + 1),
      announces: Number(passage.text.endsWith(':')),
      fragment: Number(passage.kind !== 'sentence'),
      example: Number(isExample),
      background: Number(isBackground(section)),
      appendix: Number(!/^\d/.test(section.name)),
    };
  };
}
