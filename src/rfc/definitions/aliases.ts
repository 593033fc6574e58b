/** Other names of a term, from its definition and from the abbreviations that the document introduces. */
import { matchesOf } from '../language/tokens';
import { abbreviates, type DefinitionCandidate, termKey } from './names';

/** "... Maximum Segment Size (MSS)" */
const ABBREVIATION = / \((?=.[\w/-]{0,10}[A-Z])([A-Za-z][\w/-]{1,11})\)/g;
const MAX_EXPANSION_LENGTH = 80;
/** 'Also known as a "peer".', "(also called the sender)", "Abbreviated as RTT." */
const ALSO_CALLED =
  /(?:^|\. |\()(?:(?:It is|This is|They are) )?(?:(?:also|sometimes|often) (?:called|known as|referred to as)|abbreviated(?: as| to)?|a\.k\.a\.) (?:an? |the )?"?([\w/-]{1,30}(?: [\w/-]{1,30}){0,3}?)[.,]?"?(?:[.)]|$)/i;

/** Maps a name's key to its abbreviation, and the abbreviation to the name. */
export function findAbbreviations(sentences: string[]): Map<string, string> {
  const others = new Map<string, string>();
  for (const text of sentences) {
    for (const { 1: short = '', index } of matchesOf(ABBREVIATION, text)) {
      if (others.has(termKey(short))) continue;
      const words = text
        .slice(Math.max(0, index - MAX_EXPANSION_LENGTH), index)
        .split(/[ "(]+/)
        .slice(-2 * short.length);
      const spelledFrom = (at: number): string => words.slice(at).join(' ');
      const initial = short.charAt(0).toLowerCase();
      const start = words.findLastIndex(
        (word, at) => word.toLowerCase().startsWith(initial) && abbreviates(short, spelledFrom(at)),
      );
      if (start >= 0) others.set(termKey(short), spelledFrom(start)).set(termKey(spelledFrom(start)), short);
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
  const names = [...aliases, spelledOut ?? term, ALSO_CALLED.exec(definition)?.[1] ?? term];
  const keys = [term, ...names].map(termKey);
  return names.filter((name, at) => keys.indexOf(termKey(name)) === at + 1);
}
