/** Where each section of an old document went. */
import { letters } from '../language/wording';
import { countInto, share, weighted } from '../support/collections';
import type { SectionCandidate } from './section-clues';
import { SAME_SENTENCE, type SentenceMatches } from './sentence-matches';
import { type Destinations, type SectionNode, type Side } from './side';
import WEIGHTS from './weights.json';

/** A further destination holds two sentences nearly whole or three by half; of a short section, two that are a fifth. */
const PART = { sentences: 1.5, share: 0.2 };
/** The clue `sentences` of a section that kept half of its text. */
const KEPT_SENTENCES = 0.7;
/** So that the entry of a section fits on a page. */
const MAX_DESTINATIONS = 24;

export function mapSections(
  before: Side,
  candidates: (SectionNode | SectionCandidate[])[],
  matches: SentenceMatches,
): { destinations: Destinations; clearMoves: number[] } {
  const kept: SectionNode[] = [];
  const destinations = before.nodes.map((old) => {
    const found = candidates[old.index] ?? [];
    const main = Array.isArray(found) ? choose(found) : { node: found, clues: undefined };
    if (!main) return [];
    if (!main.clues || main.node.name === old.name || main.clues.sentences >= KEPT_SENTENCES) kept.push(old);
    return [...new Set([main.node, ...(main.clues ? furtherDestinations(old, main.node, matches) : [])])];
  });
  // A bare heading whose words do not place it went where its subsections did.
  for (const { index, children, units } of before.nodes.toReversed()) {
    if (units.length > 0 || destinations[index]?.length) continue;
    destinations[index] = [...new Set(children.flatMap((child) => destinations[child.index]?.[0] ?? []))];
  }
  // A citation of a chapter is one of its subsections too, so most of them must have gone along.
  const isClear = (old: SectionNode): boolean => {
    const [main, other] = destinations[old.index] ?? [];
    const placed = treeOf(old).flatMap(({ index }) => destinations[index]?.[0] ?? []);
    return !other && share(placed, ({ path }) => path.some((node) => node === main)) > 1 / 2;
  };
  return {
    destinations: destinations.map((nodes) => nodes.slice(0, MAX_DESTINATIONS)),
    clearMoves: kept.filter(isClear).map(({ index }) => index),
  };
}

function treeOf(node: SectionNode): SectionNode[] {
  return [node, ...node.children.flatMap(treeOf)];
}

/** The weighted sum of a candidate's clues is the log of its odds against "none of them". */
function choose(candidates: SectionCandidate[]): SectionCandidate | undefined {
  const odds = candidates.map(({ clues }) => Math.exp(weighted(WEIGHTS, clues)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return total >= 1 ? candidates[odds.indexOf(Math.max(...odds))] : undefined;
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
