/** Which rule took which part of a string that matches. */
import { CORE } from './source';
import type { Taken } from './recognise';

export interface Part {
  rule: string;
  text: string;
  /** 1 for a part of the rule that was asked for, 2 for a part of that. */
  depth: number;
}

const MAX_PARTS = 60;

export function childrenOf({ last }: Taken): Taken[] {
  const children: Taken[] = [];
  for (let child = last; child; child = child.before) children.push(child);
  return children.reverse();
}

/** It, and all that it is made of. An empty part may be shared, and comes once. */
export function everythingIn(whole: Taken): Set<Taken> {
  const all = new Set([whole]);
  for (const taken of all) for (const child of childrenOf(taken)) all.add(child);
  return all;
}

/** Whole levels, from the top, while they fit; in the order of the text. */
export function partsOf(whole: Taken, octets: Uint8Array): Part[] {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true, fatal: false });
  const textOf = ({ start, end }: Taken): string => decoder.decode(octets.subarray(start, end));
  const found: { taken: Taken; depth: number }[] = [];
  let level = [whole];
  for (let depth = 1; level.length > 0; depth++) {
    level = level.flatMap((parent) => tellingParts(parent, textOf));
    if (depth > 1 && found.length + level.length > MAX_PARTS) break;
    found.push(...level.slice(0, MAX_PARTS).map((taken) => ({ taken, depth })));
  }
  return found
    .sort((a, b) => a.taken.start - b.taken.start || a.depth - b.depth)
    .map(({ taken, depth }) => ({ rule: taken.production.rule?.name ?? '', text: textOf(taken), depth }));
}

/** Not white space, core rules, or the characters of a word one by one. */
function tellingParts(parent: Taken, textOf: (taken: Taken) => string): Taken[] {
  let children = childrenOf(parent).filter(({ start, end }) => end > start);
  const nameOf = ({ production }: Taken): string | undefined => production.rule?.name.toLowerCase();
  // `port = <port, see [URI]>`
  while (children.length === 1 && children[0] && nameOf(children[0]) === nameOf(parent))
    children = childrenOf(children[0]).filter(({ start, end }) => end > start);
  const spelling = new Set(
    children
      .filter((child, at) => {
        const next = children[at + 1];
        const isInRun = next?.production === child.production && next.start === child.end;
        return child.end - child.start === 1 && isInRun;
      })
      .map(({ production }) => production),
  );
  return children.filter(
    (child) =>
      child.production.rule?.scope.grammar !== CORE.grammar &&
      !spelling.has(child.production) &&
      textOf(child).trim() !== '',
  );
}
