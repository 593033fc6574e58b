/** The sections, each with the number of requirements in it, as links that filter by section. */
import type { FC } from 'hono/jsx';
import type { Section } from '../../../rfc/document/model';
import { sectionName } from '../../../rfc/document/sections';
import { counted } from '../wording';

/** A longer outline opens only along the way to the chosen section. */
const MAX_ALWAYS_OPEN = 30;

export interface Heading extends Pick<Section, 'number' | 'title'> {
  /** Its number, or its title when it has none. */
  name: string;
  subsections: Heading[];
}

export function outlineOf(sections: Section[]): Heading[] {
  const siblingsAt: Heading[][] = [[]];
  for (const section of sections) {
    const heading = {
      number: section.number,
      title: section.title,
      name: sectionName(section),
      subsections: [],
    };
    siblingsAt[section.depth - 1]?.push(heading);
    siblingsAt[section.depth] = heading.subsections;
  }
  return siblingsAt[0] ?? [];
}

export function flatten(headings: Heading[]): Heading[] {
  return headings.flatMap((heading) => [heading, ...flatten(heading.subsections)]);
}

interface OutlineProps {
  headings: Heading[];
  /** Requirements by the name of their innermost section. */
  counts: Map<string, number>;
  chosen?: string;
  linkTo(section?: string): string;
}

const Branch: FC<OutlineProps & { isAllOpen: boolean }> = (props) => (
  <ol>
    {props.headings.map((heading) => {
      const names = [...new Set(flatten([heading]).map(({ name }) => name))];
      const count = names.reduce((sum, name) => sum + (props.counts.get(name) ?? 0), 0);
      const isOpen = props.isAllOpen || names.includes(props.chosen ?? '');
      return (
        <li>
          <a
            href={props.linkTo(heading.name)}
            aria-current={heading.name === props.chosen ? 'true' : undefined}
          >
            {heading.number && <span class="number">{heading.number} </span>}
            <span class="title">{heading.title} </span>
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

export const Outline: FC<OutlineProps> = (props) => (
  <nav id="outline" class="outline" aria-labelledby="outline-heading">
    <div class="heading-row">
      <h2 id="outline-heading">Outline</h2>
      {props.chosen && <a href={props.linkTo()}>All sections</a>}
    </div>
    <Branch {...props} isAllOpen={flatten(props.headings).length <= MAX_ALWAYS_OPEN} />
  </nav>
);
