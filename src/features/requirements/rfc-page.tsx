/** /rfc/{number}: the requirements and the outline, then the first definitions and the direct dependencies. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { findDependencies } from '../references/dependencies';
import type { OpenDocument } from '../../kit/open-document';
import type { Document } from '../../rfc/document/document';
import { findRole } from '../../rfc/requirements/roles/filter';
import { DependencyFigure } from '../references/graph-picture/figure';
import { requirementsPath, rfcPath } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Mistake, Note } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { counted } from '../../kit/pages/wording';
import { DefinitionList } from '../definitions/definition-list';
import { FilterForm } from './filter-form';
import { RfcFrame } from '../../kit/pages/frame';
import { Outline, outlineOf, ToOutline } from '../../kit/pages/outline';
import { RequirementList } from './requirement-list';
import { type WrittenFilters, selectPage } from './selection';

const DEFINITIONS_SHOWN = 8;

const FirstDefinitions: FC<{ document: Document }> = ({ document }) => (
  <section id="definitions">
    <div class="heading-row">
      <h2>Definitions</h2>
      {document.definitions.length > DEFINITIONS_SHOWN && (
        <a href={rfcPath(document.id.name, 'definitions')}>
          All {counted(document.definitions.length, 'definition')}
        </a>
      )}
    </div>
    <DefinitionList document={document} definitions={document.definitions.slice(0, DEFINITIONS_SHOWN)} />
  </section>
);

export async function rfcPage(c: PageContext, open: OpenDocument, library: Library): Promise<Response> {
  const { document } = open;
  const rfc = document.id.name;
  const { level, role, section, query, ids, page } = c.req.query();
  const written: WrittenFilters = { role, section, level, query, ids };
  const { answer: selection, mistake } = await orMistake(() => selectPage(open, written, page));
  const dependencies = await findDependencies(library, document);
  const filters = {
    ...written,
    role: findRole(document, role ?? '')?.name ?? role,
    section: selection?.section ?? section,
  };
  const inSection = (name?: string): string =>
    requirementsPath(rfc, { ...(selection && { level, role, query }), section: name });

  const body = (
    <RfcFrame open={open} tab="Requirements">
      <div class="with-outline">
        <section id="requirements">
          <h2>Requirements</h2>
          <ToOutline />
          <Note warnings={selection?.warnings} />
          <FilterForm
            document={document}
            filters={filters}

            byLevel={selection?.byLevel}
          />
          <Mistake message={mistake?.text}>
            <a href={requirementsPath(rfc, {})}>Clear filters</a>
          </Mistake>
          {selection && <RequirementList open={open} filters={filters} selection={selection} />}
        </section>
        <Outline
          headings={outlineOf(document.sections)}
          counts={selection?.bySection}
          isHere={({ name }) => name === selection?.section}
          linkTo={({ name }) => inSection(name)}
          toAll={selection?.section && inSection()}
        />
        <FirstDefinitions document={document} />
        <section id="dependencies">
          <div class="heading-row">
            <h2>Dependencies</h2>
            <a href={rfcPath(rfc, 'dependencies')}>All references</a>
          </div>
          <Note warnings={dependencies.warnings} />
          <DependencyFigure rfc={rfc} dependencies={dependencies} />
        </section>
      </div>
    </RfcFrame>
  );
  return respond(c, body, {
    warnings: [...open.warnings, ...(selection?.warnings ?? []), ...dependencies.warnings],
    problem: mistake,
  });
}
