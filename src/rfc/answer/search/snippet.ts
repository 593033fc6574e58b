/** What a result quotes: whole sentences in the RFC's words, with "[…]" wherever any are left out between. */
import { splitSentences } from '../../language/sentences';
import { findHits } from './hits';
import { depthOf, GAP, gapOver, leadInsOf, NEGATION } from '../passages/lines';
import { adjacency, covered, type Weighted } from './relevance';

/** The next sentence comes too while the snippet stays this short. */
const SHORT_CHARACTERS = 320;
/** Only a sentence that is longer than this is cut. Most such are figures. */
const MAX_SENTENCE_CHARACTERS = 800;
const KEPT_BEFORE_HIT = 200;
const ADJACENCY_WEIGHT = 0.25;
/** A drawing or a table row on one line is hard to read, so a sentence that is nearly as good is preferred. */
const FRAGMENT_WEIGHT = 0.6;
/** "This is the minimum." needs the sentence before it; "This document" does not. */
const REFERS_BACK =
  /^(?:This|These|That|Those|It|They|Such|Otherwise|However|Instead|In (?:this|that|such))\b(?! (?:document|memo|specification|section|RFC)\b)/;
const SENTENCE_END = /[.:?]["')\]]?$/;

/** The best sentence of a passage, behind the lead-in of the list that it stands in. */
export function snippetOf(weighted: Weighted, text: string): string {
  const lines = text.split('\n');
  let best = { score: -1, at: 0, sentences: [''], place: 0, hitAt: 0 };
  for (const [at, line] of lines.entries()) {
    const sentences = splitSentences(line.trimStart()).map((sentence) => sentence.text);
    for (const [place, sentence] of sentences.entries()) {
      const hits = findHits(weighted.query, sentence);
      const match = covered(weighted, hits) + ADJACENCY_WEIGHT * adjacency(weighted, hits, sentence);
      const score = SENTENCE_END.test(sentence) ? match : FRAGMENT_WEIGHT * match;
      if (score > best.score) best = { score, at, sentences, place, hitAt: hits[0]?.start ?? 0 };
    }
  }
  const { at, sentences, place, hitAt } = best;
  let snippet = abridged(sentences[place] ?? '', hitAt);
  if (place > 0 && REFERS_BACK.test(snippet))
    snippet = `${abridged(sentences[place - 1] ?? '', 0)} ${snippet}`;
  let next = place + 1;
  while (next < sentences.length && snippet.length + (sentences[next]?.length ?? 0) < SHORT_CHARACTERS)
    snippet += ` ${sentences[next++]}`;
  const leadIns = leadInsOf(lines, at).filter((line) => !line.endsWith('.') || NEGATION.test(line));
  const introduced = [...leadIns.map((line) => abridged(line.trimStart(), 0)), snippet].join(` ${GAP} `);
  return next < sentences.length ? introduced : introduced + listAfter(lines, at);
}

/** A whole requirement, with its lead-ins and its list. */
export function requirementSnippet(text: string): string {
  return text
    .split('\n')
    .map((line) => abridged(line.trimStart(), 0))
    .join(` ${GAP} `);
}

/** The start of what a term or a sentence such as "The fields are:" introduces. */
function listAfter(lines: string[], at: number): string {
  const [line = '', next = ''] = lines.slice(at, at + 2);
  const introduces = line.endsWith(':') || (depthOf(next) > depthOf(line) && !line.endsWith('.'));
  const [first] = introduces ? splitSentences(next.trimStart()) : [];
  return first ? ` ${GAP} ${abridged(first.text, 0)} ${GAP}` : '';
}

/** A cut shows, and so does a negation in what was cut: "[…] MUST NOT […] the words around the hit". */
function abridged(sentence: string, hitAt: number): string {
  if (sentence.length <= MAX_SENTENCE_CHARACTERS) return sentence;
  const from = hitAt <= KEPT_BEFORE_HIT ? 0 : sentence.lastIndexOf(' ', hitAt - KEPT_BEFORE_HIT) + 1;
  const start = hitAt - from > 2 * KEPT_BEFORE_HIT ? hitAt : from;
  const space = sentence.lastIndexOf(' ', start + MAX_SENTENCE_CHARACTERS);
  const limit = start + MAX_SENTENCE_CHARACTERS;
  const end = limit >= sentence.length || space <= hitAt ? limit : space;
  const parts = [gapFor(sentence.slice(0, start)), sentence.slice(start, end), gapFor(sentence.slice(end))];
  return parts.filter(Boolean).join(' ').toWellFormed();
}

function gapFor(omitted: string): string {
  return omitted && gapOver(NEGATION.exec(omitted)?.[0]);
}
