/** A page of requirements under their sections' headings, with the count and the downloads above it. */
import type { FC } from 'hono/jsx';
import type { DescribedRequirement } from './requirement';
import type { OpenDocument } from '../../kit/open-document';
import { requirementsPath, sectionPath } from '../../kit/pages/links';
import { Downloads } from '../../kit/pages/parts';
import { counted } from '../../kit/pages/wording';
import { Pager } from '../../kit/pages/pager';
import { Requirement } from './requirement-card';
import { type WrittenFilters, PAGE_SIZE, type RequirementsPage } from './selection';

function bySection(
  requirements: DescribedRequirement[],
): [DescribedRequirement, ...DescribedRequirement[]][] {
  const groups: [DescribedRequirement, ...DescribedRequirement[]][] = [];
  for (const requirement of requirements) {
    const last = groups.at(-1);
    if (last?.[0].section === requirement.section) last.push(requirement);
    else groups.push([requirement]);
  }
  return groups;
}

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
  const { role, section, level, query } = filters;
  const isFiltered = Object.values(filters).some(Boolean);
  const isNarrowed = [role, section, level, query].some(Boolean);
  return (
    <>
      <div class="tally">
        <p>
          <b>{summaryOf(selection)}</b>
          {isFiltered && <a href={requirementsPath(rfc, {})}>Clear filters</a>}
        </p>
        {(isFiltered || selection.total > 0) && (
          <p>
            <span>{isNarrowed ? 'Checklist with these filters' : 'Whole checklist'}</span>
            <Downloads rfc={rfc} scope={filters} />
          </p>
        )}
      </div>
      {role && (
        <p class="note">Rules that bind both sides, and rules whose role cannot be told, are included.</p>
      )}
      {selection.total === 0 && (
        <p class="empty">
          {isFiltered ? 'No requirement matches these filters.' : 'No requirement was found in this RFC.'}
        </p>
      )}
      {bySection(selection.requirements).map((group) => (
        <>
          <h3 class="section-heading">
            <a href={sectionPath(rfc, group[0].section)}>
              {group[0].section !== group[0].sectionTitle && <span class="number">{group[0].section} </span>}
              {group[0].sectionTitle}
            </a>
          </h3>
          <ol class="requirements">
            {group.map((requirement) => (
              <Requirement open={open} requirement={requirement} />
            ))}
          </ol>
        </>
      ))}
      <Pager
        page={selection.page}
        pageCount={selection.pageCount}
        linkTo={(page) => requirementsPath(rfc, { ...filters, page: page > 1 ? page : undefined })}
      />
    </>
  );
};
