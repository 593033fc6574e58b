/** Other names of a term, from its definition and from the abbreviations that the document introduces. */
import type { Unit } from '../document/units';
import { abbreviates, type DefinitionCandidate, termKey } from './names';

/** "... Maximum Segment Size (MSS)" */
const ABBREVIATION = / \(([A-Za-z][\w/-]{1,11})\)/g;
const MAX_EXPANSION_LENGTH = 80;
/** 'Also known as a "peer".', "(also called the sender)", "Abbreviated as RTT." */
const ALSO_CALLED =
  /(?:^|\. |\()(?:(?:It is|This is|They are) )?(?:(?:also|sometimes|often) (?:called|known as|referred to as)|abbreviated(?: as| to)?|a\.k\.a\.) (?:an? |the )?"?([\w/-]{1,30}(?: [\w/-]{1,30}){0,3}?)[.,]?"?(?:[.)]|$)/i;

/** Maps a name's key to its abbreviation, and the abbreviation to the name. */
export function findAbbreviations(sentences: Unit[]): Map<string, string> {
  const others = new Map<string, string>();
  for (const { text } of sentences) {
    if (!text.includes(')')) continue;
    for (const { 1: short = '', index } of text.matchAll(ABBREVIATION)) {
      if (!/[A-Z]/.test(short.slice(1)) || others.has(termKey(short))) continue;
      const words = text
        .slice(Math.max(0, index - MAX_EXPANSION_LENGTH), index)
        .split(/[ "(]+/)
        .slice(-2 * short.length);
      const spelledFrom = (at: number): string => words.slice(at).join(' ');
      const start = words.findLastIndex((_, at) => abbreviates(short, spelledFrom(at)));
      const long = start >= 0 && spelledFrom(start);
      if (long) others.set(termKey(short), long).set(termKey(long), short);
    }
  }
  return others;
}

export function aliasesOf(
  { term, aliases, definition }: DefinitionCandidate,
  abbreviations: Map<string, string>,
): string[] {
  // "MSS: Maximum Segment Size. The largest ..."
  const opening = /^(?:An? |The )?([\w /-]{1,80}?)(?:[.,;:]| [-([]|$)/.exec(definition)?.[1] ?? '';
  const spelledOut = abbreviates(term, opening) ? opening : abbreviations.get(termKey(term));
  const seen = new Set([termKey(term)]);
  return [...aliases, spelledOut, ALSO_CALLED.exec(definition)?.[1]].filter(
    (name): name is string =>
      name !== undefined && !seen.has(termKey(name)) && Boolean(seen.add(termKey(name))),
  );
}
