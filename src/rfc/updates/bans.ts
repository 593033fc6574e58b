/** An outright ban: "X MUST NOT be used", "clients SHOULD NOT use X". */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { forbids } from '../language/keywords';
import { subtreeEnd } from '../document/sections';
import { stems } from '../language/terms';
import { namesIn } from './names';
import type { LaterStatement } from './statements';

const USE = /^(?:be (?:used|implemented|supported)$|(?:use|implement|support) ([^(,]{1,80}))/;
/** "TLS 1.0" is three words to the tokeniser. */
const NAME_WORDS = 3;

/** The earlier RFC's sections that are titled for the thing, with all their rules; and the rules that allow it by name. */
export function banned(
  earlier: Document,
  { rules, text }: LaterStatement,
): { sections: number[]; rules: Requirement[] } {
  const things = rules.flatMap(({ level, subject = '', action = '', condition }) => {
    const use = forbids(level) && !condition && USE.exec(action);
    return use ? (use[1] ?? subject) || [] : [];
  });
  if (things.length === 0) return { sections: [], rules: [] };
  const titleOf = (words: string): string => stems(words).join();
  const titles = things.map(titleOf).filter(Boolean);
  const titled = earlier.sections.flatMap(({ title }, index) =>
    titles.includes(titleOf(title)) ? index : [],
  );
  const names = things.flatMap((thing) => versionedName(thing, text));
  const overturned = defaultRules(earlier).filter(
    ({ sectionIndex: at, level, text: words }) =>
      titled.some((root) => at >= root && at < subtreeEnd(earlier.sections, root)) ||
      (names.length > 0 && !forbids(level) && namesIn(words).some((name) => names.includes(name))),
  );
  return {
    sections: [...new Set([...titled, ...overturned.map((rule) => rule.sectionIndex)])],
    rules: overturned,
  };
}

/** Only a version or an algorithm is told by its name alone: "TLS" stands in every rule. */
function versionedName(thing: string, sentence: string): string[] {
  // A subject is in lower case, and a name is known by its capitals.
  const at = sentence.toLowerCase().indexOf(thing.toLowerCase());
  const names =
    at < 0 || stems(thing).length > NAME_WORDS ? [] : namesIn(sentence.slice(at, at + thing.length));
  return names.length === 1 ? names.filter((name) => /\d/.test(name)) : [];
}
