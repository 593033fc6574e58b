import type { FC } from 'hono/jsx';
import type { getDefinitions } from '../../../tools/get-definitions';
import type { Reply } from '../ask';
import { SectionLink } from '../parts';
import { counted, sectionLabel } from '../wording';

type Definitions = Reply<typeof getDefinitions>['definitions'];

export const DefinitionList: FC<{ rfc: number; definitions: Definitions }> = ({ rfc, definitions }) =>
  definitions.length === 0 ? (
    <p class="empty">No definition was found.</p>
  ) : (
    <dl class="definitions">
      {definitions.map(({ term, aliases, definition, section, scope, usedIn }) => (
        <div>
          <dt>{term}</dt>
          <dd>
            <p class="quoted">{definition}</p>
            <ul class="facts">
              <li>
                <SectionLink rfc={rfc} section={section} />
              </li>
              {aliases && <li>Also: {aliases.join(', ')}</li>}
              {scope !== 'document' && <li>Only within {sectionLabel(scope)}</li>}
              {usedIn.length > 0 && <li>Used in {counted(usedIn.length, 'section')}</li>}
            </ul>
          </dd>
        </div>
      ))}
    </dl>
  );
