/** Picks, from lines that could be headings, those whose numbers count upwards with the most evidence. */
import type { HeadingCandidate } from './candidates';
import { comparePaths } from './numbers';

interface Chain {
  score: number;
  last?: HeadingCandidate;
  before?: Chain;
}

/** What a chain pays for skipping a number. */
const SKIP_COST = 2.5;

/** One that weighs less than zero needs its neighbours to count. */
export function bestChain(items: HeadingCandidate[]): HeadingCandidate[] {
  const empty: Chain = { score: 0 };
  const better = (a: Chain, b: Chain | undefined): Chain => (b && b.score > a.score ? b : a);
  const sorted = items.toSorted((a, b) => comparePaths(a.path, b.path));
  const ranks = new Map(sorted.map(({ path }, at) => [path.join(), at + 1]));
  // A Fenwick tree over the ranks gives the best chain that ends on any lower number.
  const tree: Chain[] = [];
  const awaiting = new Map(['0', '1'].map((first) => [first, empty]));
  let best = empty;

  for (const item of items) {
    const key = item.path.join();
    const rank = ranks.get(key) ?? 1;
    let lower = empty;
    for (let node = rank - 1; node > 0; node -= node & -node) lower = better(lower, tree[node]);
    let chain: Chain = { score: lower.score - SKIP_COST + item.weight, last: item, before: lower };
    const before = awaiting.get(key);
    if (before) chain = better(chain, { score: before.score + item.weight, last: item, before });

    for (let node = rank; node <= items.length; node += node & -node)
      tree[node] = better(tree[node] ?? empty, chain);
    for (const next of successorsOf(item.path)) awaiting.set(next, better(chain, awaiting.get(next)));
    best = better(best, chain);
  }

  const chosen: HeadingCandidate[] = [];
  for (let link: Chain | undefined = best; link?.last; link = link.before) chosen.push(link.last);
  return chosen.reverse();
}

/** The numbers that may come straight after 3.5, as keys: 4, 3.6 and 3.5.1. */
function successorsOf(path: number[]): string[] {
  let prefix = '';
  return [...path, 0].map((part) => {
    const next = `${prefix}${part + 1}`;
    prefix += `${part},`;
    return next;
  });
}
