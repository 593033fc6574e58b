/** Which rule took which part of a string that matches. */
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

/** It, and all that it is made of. An empty part may be shared, and comes once. */
export function everythingIn(whole: ParseNode): Set<ParseNode> {
  const all = new Set([whole]);
  for (const taken of all) for (const child of childrenOf(taken)) all.add(child);
  return all;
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
  const spelling = children
    .filter(
      ({ production, start, end }, at) =>
        end - start === 1 && children[at + 1]?.start === end && children[at + 1]?.production === production,
    )
    .map(({ production }) => production);
  const isSpelling = new Set(spelling);
  return children.filter(
    (child) =>
      child.production.rule?.scope.grammar !== CORE.grammar &&
      !isSpelling.has(child.production) &&
      octets.subarray(child.start, child.end).some((octet) => octet > SPACE),
  );
}
