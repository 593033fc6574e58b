/** Where each section of an old document went. */
import { letters } from '../language/wording';
import { countInto, share, weighted } from '../support/collections';
import type { SectionCandidate } from './section-clues';
import { SAME_SENTENCE, type SentenceMatches } from './sentence-matches';
import { type Destinations, type SectionNode, type Side } from './side';
import WEIGHTS from './weights.json';

/** A further destination holds two sentences nearly whole or three by half; of a short section, two that are a fifth. */
const PART = { sentences: 1.5, share: 0.2 };
/** The clue `sentences`, a square root, of a section that kept half of its text, some of it, or next to nothing. */
const KEPT = { half: 0.7, some: 0.25, nothing: 0.1 };
/** A sure destination is this likely, and no other section has a much better claim on it. */
const SURE = { chance: 0.6, unrivalled: 0.8 };
/** A like title, on a text with little of the old vocabulary: "Hello Request" and "Hello Retry Request". */
const TITLE_ALONE = { title: 0.5, subject: 0.25 };
/** So that the entry of a section fits on a page. */
const MAX_DESTINATIONS = 24;

/** `clear` where it kept the title or half of the text, and `twin` where its only likeness is a sibling's successor. */
type Grade = 'clear' | 'sure' | 'unsure' | 'twin' | 'gone';

export function mapSections(
  before: Side,
  candidates: (SectionNode | SectionCandidate[])[],
  matches: SentenceMatches,
): { destinations: Destinations; grades: Grade[]; clearMoves: number[] } {
  const grades: Grade[] = [];
  const destinations = before.nodes.map((old) => {
    const found = candidates[old.index] ?? [];
    if (!Array.isArray(found)) {
      grades.push('clear');
      return [found];
    }
    const { main, grade } = choose(old, found, grades[old.parent?.index ?? -1]);
    grades.push(grade);
    return main ? [...new Set([main, ...furtherDestinations(old, main, matches)])] : [];
  });
  // A bare heading whose words do not place it may have gone where its subsections did.
  for (const { index, children, units } of before.nodes.toReversed()) {
    if (units.length > 0 || destinations[index]?.length) continue;
    destinations[index] = [...new Set(children.flatMap((child) => destinations[child.index]?.[0] ?? []))];
    grades[index] = 'unsure';
  }
  // A citation of a chapter is one of its subsections too, so most of them must have gone along.
  const isClear = (old: SectionNode): boolean => {
    const [main, other] = destinations[old.index] ?? [];
    if (grades[old.index] !== 'clear' || !main || other) return false;
    const placed = treeOf(old).flatMap(({ index }) => destinations[index]?.[0] ?? []);
    return share(placed, ({ path }) => path.includes(main)) > 1 / 2;
  };
  return {
    destinations: destinations.map((nodes) => nodes.slice(0, MAX_DESTINATIONS)),
    grades,
    clearMoves: before.nodes.filter(isClear).map(({ index }) => index),
  };
}

function treeOf(node: SectionNode): SectionNode[] {
  return [node, ...node.children.flatMap(treeOf)];
}

/** The weighted sum of a candidate's clues is the log of its odds against "none of them". */
function choose(
  old: SectionNode,
  candidates: SectionCandidate[],
  ofParent?: Grade,
): { main?: SectionNode; grade: Grade } {
  const odds = candidates.map(({ clues }) => Math.exp(weighted(WEIGHTS, clues)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const best = candidates[odds.indexOf(Math.max(...odds))];
  if (!best || total < 1) return { grade: ofParent === 'twin' ? ofParent : 'gone' };
  const { sentences, subject, title, unrivalled } = best.clues;
  const isKept = best.node.name === old.name || sentences >= KEPT.half;
  // "Implicit Grant" reads much like "Authorization Code Grant" beside it, and so do their subsections.
  if (unrivalled < 1 && (ofParent === 'twin' || (best.isSiblings && !isKept))) return { grade: 'twin' };
  const isTitleAlone =
    title >= TITLE_ALONE.title && subject < TITLE_ALONE.subject && sentences < KEPT.nothing;
  if (isTitleAlone && !isKept && !old.isBackMatter) return { grade: 'gone' };
  const isBorneOut = isKept || (sentences >= KEPT.some && unrivalled >= SURE.unrivalled);
  const isSure = isBorneOut && Math.max(...odds) / (total + 1) >= SURE.chance;
  return { main: best.node, grade: !isSure ? 'unsure' : isKept ? 'clear' : 'sure' };
}

/** The other sections that received its sentences, the fullest first; then those that were made of its headings. */
function furtherDestinations(old: SectionNode, main: SectionNode, matches: SentenceMatches): SectionNode[] {
  const received = new Map<SectionNode, number>();
  const lookedUp = old.units.filter((unit) => unit.isProse && matches.has(unit));
  for (const unit of lookedUp) {
    const same = matches.get(unit)?.filter(({ score }) => score >= SAME_SENTENCE) ?? [];
    // A twin of the main destination has not received what that one holds too.
    if (same[0] && !same.some(({ item }) => item.node === main))
      countInto(received, same[0].item.node, same[0].score);
  }
  const needed = Math.min(PART.sentences, lookedUp.length * PART.share);
  const parts = [...received].filter(([, count]) => count > 1 && count >= needed).sort((a, b) => b[1] - a[1]);
  // A term or a heading without a number: "only-if-cached", "Reset Generation".
  const headings = new Set(
    old.units
      .filter(({ kind, text }) => kind === 'term' || (kind === 'sentence' && !/[.:]$/.test(text)))
      .map(({ text }) => letters(text)),
  );
  const promoted = [...received.keys(), ...main.children, ...(main.parent?.children ?? [])].filter(
    ({ name }) => headings.has(name),
  );
  return [...parts.map(([node]) => node), ...promoted].filter(
    (node) => old.isBackMatter || !node.isBackMatter,
  );
}
