import type { Section } from '../model';

const MAX_TITLE = 200;
const MAX_ANCESTORS = 6;

/** For each section, itself and the sections around it, innermost first. */
export function sectionPaths(sections: Section[]): Section[][] {
  const open: Section[] = [];
  return sections.map((section) => {
    open.splice(section.depth - 1, open.length, section);
    return open.slice(-MAX_ANCESTORS).toReversed();
  });
}

/** For each section, its title and those of the sections around it, innermost first. */
export function titlePaths(sections: Section[]): string[][] {
  return sectionPaths(sections).map((path) => path.map(({ title }) => title.slice(0, MAX_TITLE)));
}
