/** Cuts sections into passages: the sentences, table rows and grammar rules that are ranked and quoted. */
import type { Requirement } from '../../document/document';
import type { Section } from '../../document/model';
import { splitSentences } from '../../language/sentences';
import { depthOf } from './lines';

export interface Passage {
  /** Its place among the passages that were cut together. */
  index: number;
  sectionIndex: number;
  /** Verbatim, on one line. A row's cells stand between bars. */
  text: string;
  /** A fragment does not end like a sentence: a list's term, a table row, a part of a figure. */
  kind: 'title' | 'sentence' | 'grammar' | 'fragment';
  /** The keywords that stand in it, inferred ones too. Empty for plain prose. */
  requirements: Requirement[];
  /** The term, or the sentence, that introduces the list, table or figure that it is in. It may have one itself. */
  leadIn?: Passage;
  /** The indexes of its paragraph's passages: [from, to). */
  from: number;
  to: number;
  /** It introduces the passages from `to` until this index. */
  introducesUntil: number;
}

/** What every RFC says, and lists that name subjects without saying anything of them. */
const MATTER =
  /^(?:references?|bibliography|(?:table of )?contents|index|status of th(?:is|e) (?:memo|document)|(?:full )?copyright(?: notice| statement)?|intellectual property(?: statement| rights| notice)?|(?:author|editor)(?:['’]s|s['’]?)? address(?:es)?)[.:]?$/i;
const REFERENCES = /^(?:normative|informative|informational|non-normative) references?[.:]?$/i;
/** "date-fullyear = 4DIGIT", "<domain> ::= <subdomain>" */
const GRAMMAR_RULE = /^<?([A-Za-z][\w-]{0,60})>? ?(?:=\/?|::?=) /;
const BEFORE_RULE = / (?=<?[A-Za-z][\w-]{0,60}>? (?:=\/?|::?=) )/;
const SENTENCE_END = /[.:?!]["')\]]?$/;
/** Of a keyword and its neighbours: enough to tell its sentence from the others of a section. */
const TELLING_CHARACTERS = 24;

/** Further down, "Index" or "Contents" is a field of the protocol. */
export function isSearched({ title, depth }: Section): boolean {
  return !REFERENCES.test(title) && !(depth === 1 && MATTER.test(title));
}

/** The name that a grammar rule defines. */
export function ruleNameOf({ kind, text }: Passage): string | undefined {
  return kind === 'grammar' ? GRAMMAR_RULE.exec(text)?.[1] : undefined;
}

/** Appends a section's passages, its titles first. */
export function cutSection(
  passages: Passage[],
  sectionIndex: number,
  titles: string[],
  lines: string[],
): void {
  for (const title of titles) append(passages, sectionIndex, [title], 'title');
  const open: { depth: number; last: Passage }[] = [];
  let previous: Passage | undefined;
  for (const line of lines) {
    const depth = depthOf(line);
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    // A paragraph can introduce the next one without any list.
    const leadIn = previous?.text.endsWith(':') ? previous : open.at(-1)?.last;
    const text = line.slice(depth);
    const isGrammar = GRAMMAR_RULE.test(text) && !/[a-z] [a-z]+\.$/.test(text);
    const texts = isGrammar ? text.split(BEFORE_RULE) : splitSentences(text).map((each) => each.text);
    if (texts.length === 0) continue;
    append(passages, sectionIndex, texts, isGrammar ? 'grammar' : undefined, leadIn);
    if (leadIn) leadIn.introducesUntil = passages.length;
    for (const { last } of open) last.introducesUntil = passages.length;
    previous = passages.at(-1);
    if (previous) open.push({ depth, last: previous });
  }
}

function append(
  passages: Passage[],
  sectionIndex: number,
  texts: string[],
  known?: Passage['kind'],
  leadIn?: Passage,
): void {
  const from = passages.length;
  const to = from + texts.length;
  for (const text of texts) {
    const kind = known ?? (SENTENCE_END.test(text.slice(-2)) ? 'sentence' : 'fragment');
    const index = passages.length;
    passages.push({
      index,
      sectionIndex,
      text,
      kind,
      requirements: [],
      leadIn,
      from,
      to,
      introducesUntil: to,
    });
  }
}

/**
 * Gives each requirement of the section that was cut last, from `start`, to the passage that its keyword stands in.
 * One that was pieced together from a figure or from a table's headings becomes a passage of its own.
 */
export function placeRequirements(passages: Passage[], start: number, requirements: Requirement[]): void {
  const section = passages.slice(start);
  let reached = 0;
  for (const requirement of requirements) {
    const { text, keywordSpan, sectionIndex } = requirement;
    const isTaken = (passage: Passage): boolean =>
      passage.requirements.some((other) => other.text === text && other.keywordSpan[0] === keywordSpan[0]);
    const find = (holds: (own: string) => boolean): Passage | undefined => {
      for (let at = reached; at < section.length; at++) {
        const passage = section[at];
        if (!passage || !holds(passage.text) || isTaken(passage)) continue;
        reached = at;
        return passage;
      }
      return undefined;
    };
    const [from, to] = keywordSpan;
    const spansKeyword = (own: string): boolean => {
      const at = text.lastIndexOf(own, from);
      return at >= 0 && at + own.length >= to && own.length > Math.min(TELLING_CHARACTERS, text.length / 2);
    };
    let passage = find((own) => own === text) ?? find((own) => own.includes(text) || spansKeyword(own));
    if (!passage && passages.at(-1)?.text !== text) append(passages, sectionIndex, [text]);
    passage ??= passages.at(-1);
    passage?.requirements.push(requirement);
  }
}
