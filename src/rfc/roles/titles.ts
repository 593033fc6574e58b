import type { Section } from '../model';

const MAX_TITLE = 200;
const MAX_ANCESTORS = 6;

/** For each section, its title and those of the sections around it, innermost first. */
export function titlePaths(sections: Section[]): string[][] {
  const open: string[] = [];
  return sections.map(({ title, depth }) => {
    open.splice(depth - 1, open.length, title.slice(0, MAX_TITLE));
    return open.slice(-MAX_ANCESTORS).toReversed();
  });
}
