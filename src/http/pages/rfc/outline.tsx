/** The sections, each with the number of requirements in it, as links that filter by section. */
import type { FC } from 'hono/jsx';
import type { OutlineNode } from '../../../tools/get-rfc-structure';
import { counted } from '../wording';

/** A longer outline opens only along the way to the chosen section. */
const MAX_ALWAYS_OPEN = 30;

export interface Heading extends OutlineNode {
  /** Its number, or its title when it has none. */
  name: string;
  subsections: Heading[];
}

/** Joins the pages of a tree. Each page repeats the headings above its first new one. */
export function joinOutline(pages: OutlineNode[][]): Heading[] {
  const roots: Heading[] = [];
  for (const page of pages) append(roots, page);
  return roots;
}

function append(siblings: Heading[], nodes: OutlineNode[]): void {
  for (const [index, node] of nodes.entries()) {
    const last = siblings.at(-1);
    const isRepeat = index === 0 && last && last.number === node.number && last.title === node.title;
    const heading = isRepeat ? last : { ...node, name: node.number ?? node.title, subsections: [] };
    if (!isRepeat) siblings.push(heading);
    append(heading.subsections, node.subsections ?? []);
  }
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
