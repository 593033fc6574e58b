/** The sections as links: into the text, or filtering the requirements, which they then count. */
import type { FC, PropsWithChildren } from 'hono/jsx';
import type { Document } from '../../rfc/document/document';
import type { Section } from '../../rfc/document/model';
import { sectionName } from '../../rfc/document/sections';
import type { Choice } from './parts';
import { counted, headingOf } from './wording';

/** A longer outline opens only along the way to the chosen section. */
const MAX_ALWAYS_OPEN = 30;

interface OutlineHeading extends Pick<Section, 'number' | 'title'> {
  /** Its number, or its title when it has none. */
  name: string;
  index: number;
  subsections: OutlineHeading[];
}

export function outlineOf(sections: Section[]): OutlineHeading[] {
  const siblingsAt: OutlineHeading[][] = [[]];
  for (const [index, section] of sections.entries()) {
    const heading = {
      number: section.number,
      title: section.title,
      name: sectionName(section),
      index,
      subsections: [],
    };
    siblingsAt[section.depth - 1]?.push(heading);
    siblingsAt[section.depth] = heading.subsections;
  }
  return siblingsAt[0] ?? [];
}

/** Old RFCs may use a number twice; a filter then takes both sections. */
export function sectionChoices({ sections }: Document): Choice[] {
  const labels = new Map(sections.map((section) => [sectionName(section), headingOf(section)]));
  return [{ value: '', label: 'All sections' }, ...[...labels].map(([value, label]) => ({ value, label }))];
}

function flatten(headings: OutlineHeading[]): OutlineHeading[] {
  return headings.flatMap((heading) => [heading, ...flatten(heading.subsections)]);
}

interface OutlineProps {
  headings: OutlineHeading[];
  /** Requirements by the name of their innermost section. */
  counts?: Map<string, number>;
  isHere(heading: OutlineHeading): boolean;
  linkTo(heading: OutlineHeading): string;
  /** The address without a section, where one is chosen. */
  toAll?: string;
}

const Branch: FC<OutlineProps & { isAllOpen: boolean }> = (props) => (
  <ol>
    {props.headings.map((heading) => {
      const names = [...new Set(flatten([heading]).map(({ name }) => name))];
      const count = names.reduce((sum, name) => sum + (props.counts?.get(name) ?? 0), 0);
      const isOpen = props.isAllOpen || flatten([heading]).some(props.isHere);
      return (
        <li>
          <a href={props.linkTo(heading)} aria-current={props.isHere(heading) ? 'true' : undefined}>
            {heading.number && <span class="number">{heading.number} </span>}
            <span class="title">{heading.title || (heading.number ? '' : 'Untitled')} </span>
            {count > 0 && (
              <span class="count" title={counted(count, 'requirement')}>
                {count}
              </span>
            )}
          </a>
          {isOpen && heading.subsections.length > 0 && <Branch {...props} headings={heading.subsections} />}
        </li>
      );
    })}
  </ol>
);

export const Outline: FC<PropsWithChildren<OutlineProps>> = ({ children, ...props }) => (
  <nav id="outline" class="outline" aria-labelledby="outline-heading">
    <div class="heading-row">
      <h2 id="outline-heading">Outline</h2>
      {props.toAll && <a href={props.toAll}>All sections</a>}
    </div>
    {children}
    <a class="button skip" href="#after-outline">
      Skip the outline
    </a>
    <Branch {...props} isAllOpen={flatten(props.headings).length <= MAX_ALWAYS_OPEN} />
    <span id="after-outline" />
  </nav>
);

/** It stands before the text, since the outline comes after it. */
export const ToOutline: FC = () => (
  <a class="button to-outline" href="#outline">
    Outline
  </a>
);
