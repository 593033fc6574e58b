import type { FC } from 'hono/jsx';
import { describeDefinition } from './definitions';
import type { Definition, Document } from '../../rfc/document/document';
import { counted, sectionLabel } from '../../kit/pages/wording';
import { sectionPath } from '../../kit/pages/links';

export const DefinitionList: FC<{ document: Document; definitions: Definition[] }> = ({
  document,
  definitions,
}) =>
  definitions.length === 0 ? (
    <p class="empty">No definition was found.</p>
  ) : (
    <dl class="definitions">
      {definitions
        .map((each) => describeDefinition(document, each))
        .map(({ term, aliases, definition, section, scope, usedIn, inferred }) => (
          <div>
            <dt>{term}</dt>
            <dd>
              <p class="quoted">{definition}</p>
              <ul class="facts">
                <li>
                  <a href={sectionPath(document.id.name, section)}>{sectionLabel(section)}</a>
                </li>
                {inferred && <li>Inferred: these words only seem to define it</li>}
                {aliases && <li>Also: {aliases.join(', ')}</li>}
                {scope !== 'document' && <li>Only within {sectionLabel(scope)}</li>}
                {usedIn.length > 0 && <li>Used in {counted(usedIn.length, 'section')}</li>}
              </ul>
            </dd>
          </div>
        ))}
    </dl>
  );
