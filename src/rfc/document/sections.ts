/** Names, links and tree relations of the flat list of sections. */
import type { Section } from './model';

/** Bounds on a path, so that deep nesting and long titles cannot multiply the work. */
const MAX_TITLE = 200;
const MAX_ANCESTORS = 6;

export function sectionAt<Kind extends Section>(sections: Kind[], index: number): Kind {
  const section = sections[index];
  if (!section) throw new RangeError(`No section at index ${index}`);
  return section;
}

/** What a section goes by in replies: its number, or its title when it has none. */
export function sectionName(section: Section): string {
  return section.number ?? section.title;
}

export function kebabCase(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

/** The index after a section's last subsection. */
export function subtreeEnd(sections: Section[], index: number): number {
  const { depth } = sectionAt(sections, index);
  let end = index + 1;
  while ((sections[end]?.depth ?? 0) > depth) end++;
  return end;
}

/** The indexes of the sections around this one, outermost first. */
export function ancestorsOf(sections: Section[], index: number): number[] {
  const ancestors: number[] = [];
  let { depth } = sectionAt(sections, index);
  for (let at = index - 1; at >= 0 && depth > 1; at--) {
    if (sectionAt(sections, at).depth < depth) {
      depth = sectionAt(sections, at).depth;
      ancestors.unshift(at);
    }
  }
  return ancestors;
}

/** For each section, its title and those of the sections around it, innermost first. */
export function titlePaths(sections: Section[]): string[][] {
  const open: string[] = [];
  return sections.map(({ title, depth }) => {
    open.splice(depth - 1, open.length, title.slice(0, MAX_TITLE));
    return open.slice(-MAX_ANCESTORS).toReversed();
  });
}
