/** /rfc/{number}: the requirements and the outline, then the first definitions and the direct dependencies. */
import type { FC } from 'hono/jsx';
import { Library } from '../../../library/library';
import { findRole, roleNames } from '../../../rfc/extract/roles/filter';
import { getDefinitions } from '../../../tools/get-definitions';
import { getRfcDependencies } from '../../../tools/get-rfc-dependencies';
import { getRfcStructure } from '../../../tools/get-rfc-structure';
import { ask, askAll, orMistake, type PageContext, type Reply } from '../ask';
import { DependencyFigure } from '../graph/figure';
import { requirementsPath, rfcPath } from '../links';
import { Mistake, Note } from '../parts';
import { respond } from '../respond';
import { counted } from '../wording';
import { DefinitionList } from './definition-list';
import { FilterForm } from './filter-form';
import { RfcFrame } from './frame';
import { joinOutline, Outline } from './outline';
import { RequirementList } from './requirement-list';
import { type Filters, selectRequirements } from './selection';

const DEFINITIONS_SHOWN = 8;

const FirstDefinitions: FC<{ reply: Reply<typeof getDefinitions> }> = ({ reply }) => (
  <section id="definitions">
    <div class="heading-row">
      <h2>Definitions</h2>
      {reply.count > DEFINITIONS_SHOWN && (
        <a href={rfcPath(reply.rfc, 'definitions')}>All {counted(reply.count, 'definition')}</a>
      )}
    </div>
    <DefinitionList rfc={reply.rfc} definitions={reply.definitions.slice(0, DEFINITIONS_SHOWN)} />
  </section>
);

export async function rfcPage(c: PageContext, rfc: number): Promise<Response> {
  const { level, role, section, query, ids, page } = c.req.query();
  const written: Filters = { level, role, section, query, ids };
  // Alone and first, so that a cold RFC counts as one load.
  const structures = await askAll(c, getRfcStructure, { rfc });
  const [{ answer: selection, mistake }, definitions, dependencies, { document }] = await Promise.all([
    orMistake(selectRequirements(c, rfc, written, page || '1')),
    ask(c, getDefinitions, { rfc }),
    askAll(c, getRfcDependencies, { rfc }),
    // No tool lists the roles.
    new Library(c.env, c.get('caller')).get(rfc),
  ]);
  const [structure] = structures;
  const filters = {
    ...written,
    role: findRole(document, role ?? '')?.name ?? role,
    section: selection?.section ?? section,
  };
  const headings = joinOutline(structures.map(({ sections }) => sections));
  const notes = [structure._sourceNote, selection?.note, dependencies[0]._sourceNote];

  const body = (
    <RfcFrame structure={structure} tab="Requirements">
      <div class="with-outline">
        <section id="requirements">
          <div class="heading-row">
            <h2>Requirements</h2>
            <a class="to-outline" href="#outline">
              Outline
            </a>
          </div>
          <Note note={selection?.note} said={structure._sourceNote} />
          <FilterForm
            rfc={rfc}
            filters={filters}
            roles={roleNames(document)}
            headings={headings}
            byLevel={selection?.byLevel}
          />
          {mistake && (
            <Mistake message={mistake.message}>
              <a href={requirementsPath(rfc, {})}>Clear filters</a>
            </Mistake>
          )}
          {selection && <RequirementList rfc={rfc} filters={filters} selection={selection} />}
        </section>
        <Outline
          headings={headings}
          counts={selection?.bySection ?? new Map()}
          chosen={selection?.section}
          linkTo={(name) =>
            requirementsPath(rfc, { ...(selection && { level, role, query }), section: name })
          }
        />
        <FirstDefinitions reply={definitions} />
        <section id="dependencies">
          <div class="heading-row">
            <h2>Dependencies</h2>
            <a href={rfcPath(rfc, 'dependencies')}>All references</a>
          </div>
          <Note note={dependencies[0]._sourceNote} said={structure._sourceNote} />
          <DependencyFigure replies={dependencies} />
        </section>
      </div>
    </RfcFrame>
  );
  return respond(c, body, { notes, problem: mistake });
}
