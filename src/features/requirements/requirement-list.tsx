/** A page of requirements under their sections' headings, with the count and the downloads above it. */
import type { FC } from 'hono/jsx';
import type { OpenDocument } from '../../kit/open-document';
import { requirementsPath, sectionPath } from '../../kit/pages/links';
import { Downloads } from '../../kit/pages/parts';
import { counted } from '../../kit/pages/wording';
import { Pager } from '../../kit/pages/pager';
import { Requirement } from './requirement-card';
import { type WrittenFilters, PAGE_SIZE, type RequirementsPage } from './selection';

function summaryOf({ total, page, pageCount, requirements }: RequirementsPage): string {
  const before = (page - 1) * PAGE_SIZE;
  const range = pageCount > 1 ? `${before + 1}–${before + requirements.length} of ` : '';
  return range + counted(total, 'requirement');
}

interface ListProps {
  open: OpenDocument;
  filters: WrittenFilters;
  selection: RequirementsPage;
}

export const RequirementList: FC<ListProps> = ({ open, filters, selection }) => {
  const rfc = open.document.id.name;
  const isFiltered = Object.values(filters).some(Boolean);
  return (
    <>
      <div class="heading-row">
        <p class="row">
          <b>{summaryOf(selection)}</b>
          {isFiltered && <a href={requirementsPath(rfc, {})}>Clear filters</a>}
        </p>
        {(isFiltered || selection.total > 0) && (
          <p class="row note">
            <span>{isFiltered ? 'Checklist with these filters' : 'Whole checklist'}</span>
            <Downloads rfc={rfc} scope={filters} />
          </p>
        )}
      </div>
      {filters.role && (
        <p class="note">Rules that bind both sides, and rules whose role cannot be told, are included.</p>
      )}
      {selection.total === 0 && (
        <p class="empty">
          {isFiltered ? 'No requirement matches these filters.' : 'No requirement was found in this RFC.'}
        </p>
      )}
      {[...Map.groupBy(selection.requirements, ({ section }) => section)].map(([section, group]) => (
        <>
          <h3 class="section-heading">
            <a href={sectionPath(rfc, section)}>
              {section !== group[0]?.sectionTitle && <span class="number">{section} </span>}
              {group[0]?.sectionTitle}
            </a>
          </h3>
          <ol class="entries labelled">
            {group.map((requirement) => (
              <Requirement open={open} requirement={requirement} />
            ))}
          </ol>
        </>
      ))}
      <Pager
        {...selection}
        linkTo={(page) => requirementsPath(rfc, { ...filters, page: page > 1 ? page : undefined })}
      />
    </>
  );
};
