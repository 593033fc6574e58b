/** Which rule took which part of a string that matches. */
import type { Production } from './automaton';
import { CORE } from './source';
import type { ParseNode } from './recognise';

export interface MatchedPart {
  rule: string;
  text: string;
  /** 1 for a part of the rule that was asked for, 2 for a part of that. */
  depth: number;
}

const MAX_PARTS = 60;
const SPACE = 0x20;
const DECODER = new TextDecoder('utf-8', { ignoreBOM: true, fatal: false });

function childrenOf({ last }: ParseNode): ParseNode[] {
  const children: ParseNode[] = [];
  for (let child = last; child; child = child.before) children.push(child);
  return children.reverse();
}

/** Its own, and those of all that it is made of. An empty part may be shared, and comes once. */
export function productionsIn(whole?: ParseNode): Production[] {
  const all = new Set(whole && [whole]);
  for (const taken of all) for (const child of childrenOf(taken)) all.add(child);
  return [...all].map(({ production }) => production);
}

/** Whole levels, from the top, while they fit; in the order of the text. */
export function partsOf(whole: ParseNode, octets: Uint8Array): MatchedPart[] {
  const found: { taken: ParseNode; depth: number }[] = [];
  let level = [whole];
  for (let depth = 1; level.length > 0; depth++) {
    level = level.flatMap((parent) => namedParts(parent, octets));
    if (depth > 1 && found.length + level.length > MAX_PARTS) break;
    for (const taken of level.slice(0, MAX_PARTS)) found.push({ taken, depth });
  }
  return found
    .sort((a, b) => a.taken.start - b.taken.start || a.depth - b.depth)
    .map(({ taken: { production, start, end }, depth }) => ({
      rule: production.rule?.name ?? '',
      text: DECODER.decode(octets.subarray(start, end)),
      depth,
    }));
}

/** Not white space, core rules, or the characters of a word one by one. */
function namedParts(parent: ParseNode, octets: Uint8Array): ParseNode[] {
  if (parent.end - parent.start === 1) return [];
  let children = childrenOf(parent);
  // `port = <port, see [URI]>`
  while (children[0] && !children[1] && children[0].production.rule?.name === parent.production.rule?.name)
    children = childrenOf(children[0]);
  const isSpelling = new Set<Production>();
  for (const [at, { production, start, end }] of children.entries()) {
    const next = children[at + 1];
    if (end - start === 1 && next?.start === end && next.production === production)
      isSpelling.add(production);
  }
  return children.filter(
    (child) =>
      child.production.rule?.scope.grammar !== CORE.grammar &&
      !isSpelling.has(child.production) &&
      octets.subarray(child.start, child.end).some((octet) => octet > SPACE),
  );
}
