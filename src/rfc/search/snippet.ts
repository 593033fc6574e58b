/** What a result quotes: whole sentences in the RFC's words, with "[…]" wherever any are left out between. */
import { pointsBack } from '../language/clauses/points-back';
import { findKeywords, MODAL } from '../language/keywords';
import { splitSentences } from '../language/sentences';
import type { Collection } from './passages/collection';
import { GAP } from './passages/lines';
import type { Passage, Passages } from './passages/passage';
import type { SectionHits } from './answers';

/** In characters, by a result's place. Each further one has only its best sentence, with what that needs. */
const ROOM = [1000, 750, 600, 450, 330];
const OPENING_CHARACTERS = 330;
/** Another passage of the section is quoted too if it has this share of the best one's strength. */
const LEAST_SHARE = 0.4;
const FULLEST_PASSAGES = 3;
/** Only a sentence that is longer than this is cut. Most such are figures. */
const MAX_SENTENCE_CHARACTERS = 800;
const KEPT_BEFORE_HIT = 200;
/** A word that turns round, or takes back, what its sentence says. */
const NEGATION = new RegExp(
  String.raw`\b(?:${MODAL} )?(?:not|never|no|cannot|neither|nor|unless|except)\b`,
  'i',
);

/** The best passage of a section, those with most of the query's words, then others and what follows them while there is room. `place` counts from 0. */
export function snippetOf({ passages }: Collection, answer: SectionHits, place: number): string {
  const best = answer.find(({ words }) => words.length > 0) ?? answer[0];
  const room = ROOM[place] ?? 0;
  const least = best.strength * LEAST_SHARE;
  const good = answer.filter(({ strength, words }) => words.length > 0 && strength > least);
  const quoted = new Set(withContext(passages, best.passage));
  const add = (passage: Passage | undefined, most = room): void => {
    if (!passage || passage.kind === 'title') return;
    const all = new Set([...quoted, ...withContext(passages, passage)]);
    if ([...all].reduce((sum, { text }) => sum + text.length, 0) <= most)
      for (const each of all) quoted.add(each);
  };
  const addNext = ({ index, introducesUntil }: Passage, most = room): void =>
    add(index + 1 < introducesUntil ? passages.at(index + 1) : undefined, most);
  if (best.passage.kind === 'fragment' || best.passage.text.endsWith(':'))
    addNext(best.passage, Math.max(room, OPENING_CHARACTERS));
  const fullest = good.toSorted((a, b) => b.words.length - a.words.length).slice(0, FULLEST_PASSAGES);
  for (const { passage } of [...fullest, ...good])
    if (!isDrawing(passage) && (passage.kind !== 'grammar' || best.passage.kind !== 'grammar')) add(passage);
  // The rule that a paragraph leads up to may share no word with the question.
  for (const { from, to } of [...quoted])
    for (let at = from; at < to; at++)
      if (findKeywords(passages.at(at).text).length > 0) add(passages.at(at));
  for (const passage of [...quoted])
    if (passage.index >= best.passage.index && passage.index + 1 < passage.to) addNext(passage);

  // Each chunk of a long list repeats its lead-in.
  const inOrder = [...quoted]
    .sort((a, b) => a.index - b.index)
    .filter((each, _, all) => all.find(({ text }) => text === each.text) === each);
  const parts = inOrder.flatMap(({ index, from, text }, at) => {
    const follows = at === 0 || (index > from && inOrder[at - 1]?.index === index - 1);
    return [...(follows ? [] : [GAP]), abridged(text, best.words)];
  });
  const last = inOrder.at(-1) ?? best.passage;
  const goesOn = last.text.endsWith(':') && last.index + 1 < last.introducesUntil;
  return [...parts, ...(goesOn ? [GAP] : [])].join(' ');
}

/** A piece of a figure is hard to read on one line. A table's row is not. */
function isDrawing({ kind, text }: Passage): boolean {
  return kind === 'fragment' && /^[|+]|--/.test(text);
}

/** With what it would mislead without: its lead-ins, the sentence that it refers to, its table's headings. */
function withContext(passages: Passages, passage: Passage): Passage[] {
  const needed = [passage];
  if (passage.index > passage.from && pointsBack(passage.text)) needed.push(passages.at(passage.index - 1));
  let top = passage;
  const cellsOf = ({ text }: Passage): number => text.split(' | ').length;
  while (cellsOf(top) > 1 && top.index > 0 && cellsOf(passages.at(top.index - 1)) > 1)
    top = passages.at(top.index - 1);
  if (cellsOf(top) === cellsOf(passage)) needed.push(top);
  for (let inner = passage; inner.leadIn;) {
    inner = passages.at(inner.leadIn);
    if (!inner.text.endsWith('.') || NEGATION.test(inner.text)) needed.push(inner);
  }
  return needed;
}

/** The first sentences of an abstract. */
export function openingOf(text: string): string {
  const sentences = splitSentences(text).filter(
    (each, at) => at === 0 || each.start + each.text.length <= OPENING_CHARACTERS,
  );
  return sentences.map((each) => abridged(each.text, [])).join(' ');
}

/** A whole requirement, with its lead-ins and its list. */
export function requirementSnippet(text: string): string {
  return text
    .split('\n')
    .map((line) => abridged(line.trimStart(), []))
    .join(` ${GAP} `);
}

/** A cut shows, and so does a negation in what was cut: "[…] MUST NOT […] the words around the hit". */
export function abridged(sentence: string, words: string[]): string {
  if (sentence.length <= MAX_SENTENCE_CHARACTERS) return sentence;
  const hitAt = words.map((word) => sentence.toLowerCase().indexOf(word)).find((at) => at >= 0) ?? 0;
  const from = hitAt <= KEPT_BEFORE_HIT ? 0 : sentence.lastIndexOf(' ', hitAt - KEPT_BEFORE_HIT) + 1;
  const start = hitAt - from > 2 * KEPT_BEFORE_HIT ? hitAt : from;
  const space = sentence.lastIndexOf(' ', start + MAX_SENTENCE_CHARACTERS);
  const limit = start + MAX_SENTENCE_CHARACTERS;
  const end = limit >= sentence.length || space <= hitAt ? limit : space;
  const parts = [gapFor(sentence.slice(0, start)), sentence.slice(start, end), gapFor(sentence.slice(end))];
  return parts.filter(Boolean).join(' ').toWellFormed();
}

function gapFor(omitted: string): string {
  const negation = NEGATION.exec(omitted)?.[0];
  return negation ? `${GAP} ${negation} ${GAP}` : omitted && GAP;
}
