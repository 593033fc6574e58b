import type { FC } from 'hono/jsx';
import { describeDefinition } from './definitions';
import type { Definition, Document } from '../../rfc/document/document';
import { Tag } from '../../kit/pages/grades';
import { Facts } from '../../kit/pages/parts';
import { counted, sectionLabel } from '../../kit/pages/wording';
import { sectionPath } from '../../kit/pages/links';

export const DefinitionList: FC<{ document: Document; definitions: Definition[] }> = ({
  document,
  definitions,
}) =>
  definitions.length === 0 ? (
    <p class="empty">No definition was found.</p>
  ) : (
    <dl class="entries labelled definitions">
      {definitions
        .map((each) => describeDefinition(document, each))
        .map(({ term, aliases, definition, section, scope, usedIn, inferred }) => (
          <div>
            <dt>{term}</dt>
            <dd>
              <p class="quoted">{definition}</p>
              <Facts>
                <a href={sectionPath(document.id.name, section)}>{sectionLabel(section)}</a>
                {inferred && <Tag grade="lead">These words only seem to define it</Tag>}
                {aliases && `Also: ${aliases.join(', ')}`}
                {scope !== 'document' && `Only within ${sectionLabel(scope)}`}
                {usedIn.length > 0 && `Used in ${counted(usedIn.length, 'section')}`}
              </Facts>
            </dd>
          </div>
        ))}
    </dl>
  );
