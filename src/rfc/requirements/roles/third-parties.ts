/** In a chapter whose rules are for proxies, or for authors, so are those that name nobody. */
import { tally } from '../../support/collections';
import type { Requirement, Role } from '../../document/document';
import type { Section } from '../../document/model';
import { sectionPaths } from '../../document/sections';
import { isHandling, SPECIFICATION } from './specification';

/** Fewer rules on named parties tell nothing about a section. */
const MIN_NAMED = 3;
const MIN_SHARE = 0.75;
/** "Proxy Behavior", "Caching"; but "Proxy-Authenticate" and "Cache-Control" are fields that the ends send. */
const INTERMEDIARY_TITLE =
  /\b(?:prox(?:y|ies|ying)|cach(?:es?|ing)|relay agents?|intermediar(?:y|ies))(?![\w-])/i;

interface Chapter {
  isOnIntermediaries: boolean;
  /** The third party that most of its rules name. */
  owner: string | undefined;
}

/** @param named The party of each rule in the section and its subsections. */
function chapterOf({ title }: Section, named: string[], intermediaries: Set<string>): Chapter | undefined {
  if (named.length < MIN_NAMED) return undefined;
  const isOnIntermediaries = INTERMEDIARY_TITLE.test(title);
  const theirs = named.filter((name) =>
    isOnIntermediaries ? intermediaries.has(name) : name === SPECIFICATION,
  );
  const [commonest] = [...tally(theirs)].sort((a, b) => b[1] - a[1]);
  return {
    isOnIntermediaries,
    owner: theirs.length >= MIN_SHARE * named.length ? commonest?.[0] : undefined,
  };
}

export function withThirdParties(rules: Requirement[], sections: Section[], roles: Role[]): Requirement[] {
  const intermediaries = new Set(
    roles.filter(({ name, isA }) => [name, ...isA].includes('intermediary')).map(({ name }) => name),
  );
  const paths = sectionPaths(sections);
  const named = new Map(sections.map((section): [Section, string[]] => [section, []]));
  for (const { sectionIndex, roles: parties = [] } of rules)
    for (const section of paths[sectionIndex] ?? []) named.get(section)?.push(...parties);
  const chapters = new Map(
    [...named].map(([section, parties]) => [section, chapterOf(section, parties, intermediaries)]),
  );
  const owners = paths.map((path) => {
    const around = path.map((section) => chapters.get(section));
    // Rules for authors claim no subsection: a registration also says how the registered thing is used.
    return (around.find((chapter) => chapter?.isOnIntermediaries) ?? around[0])?.owner;
  });
  return rules.map((rule) => {
    const owner = rule.roles ? undefined : owners[rule.sectionIndex];
    // "Unknown values MUST be ignored" is for implementations, even among rules for authors.
    return !owner || (owner === SPECIFICATION && isHandling(rule)) ? rule : { ...rule, roles: [owner] };
  });
}
