/** Where each section of an old document went. */
import { letters } from '../language/wording';
import { countInto, share, weighted } from '../support/collections';
import type { Candidates, SectionCandidate } from './section-clues';
import { SAME_SENTENCE } from './sentence-matches';
import type { Grade, SectionNode, Side } from './side';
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

export function placeSections(before: Side, candidates: Candidates): void {
  for (const [old, found] of candidates) {
    const { main, grade } = choose(old, found);
    old.grade = grade;
    if (main) old.wentTo = firstFew([main, ...furtherDestinations(old, main)]);
  }
  // A bare heading whose words do not place it may have gone where its subsections did.
  for (const old of before.nodes.toReversed()) {
    if (old.units.length > 0 || old.wentTo.length > 0) continue;
    old.wentTo = firstFew(old.children.flatMap(({ wentTo }) => wentTo[0] ?? []));
    old.grade = 'unsure';
  }
}

const firstFew = (nodes: SectionNode[]): SectionNode[] => [...new Set(nodes)].slice(0, MAX_DESTINATIONS);

/** A citation of a chapter is one of its subsections too, so most of them must have gone along. */
export function isClearMove(old: SectionNode): boolean {
  const [main, other] = old.wentTo;
  if (old.grade !== 'clear' || !main || other) return false;
  const placed = treeOf(old).flatMap(({ wentTo }) => wentTo[0] ?? []);
  return share(placed, ({ path }) => path.includes(main)) > 1 / 2;
}

function treeOf(node: SectionNode): SectionNode[] {
  return [node, ...node.children.flatMap(treeOf)];
}

/** The weighted sum of a candidate's clues is the log of its odds against "none of them". */
function choose(old: SectionNode, candidates: SectionCandidate[]): { main?: SectionNode; grade: Grade } {
  const ofParent = old.parent?.grade;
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
  // Under the old title may stand another design, or only the news that the feature is gone.
  const isClear = isKept && (sentences >= KEPT.some || old.units.length === 0);
  return { main: best.node, grade: !isSure ? 'unsure' : isClear ? 'clear' : 'sure' };
}

/** The other sections that received its sentences, the fullest first; then those that were made of its headings. */
function furtherDestinations(old: SectionNode, main: SectionNode): SectionNode[] {
  const received = new Map<SectionNode, number>();
  const lookedUp = old.units.filter(({ isProse, matches }) => isProse && matches);
  for (const { matches = [] } of lookedUp) {
    const same = matches.filter(({ score }) => score >= SAME_SENTENCE);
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
