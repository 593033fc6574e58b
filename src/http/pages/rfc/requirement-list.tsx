/** A page of requirements under their sections' headings, with the count and the downloads above it. */
import type { FC } from 'hono/jsx';
import type { DescribedRequirement } from '../../../queries/requirement';
import type { DocumentName } from '../../../rfc/document/id';
import { requirementsPath } from '../links';
import { Downloads } from '../parts';
import { counted, sectionLabel } from '../wording';
import { Pager } from './pager';
import { Requirement } from './requirement';
import { type Filters, PAGE_SIZE, type Selection } from './selection';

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

function summaryOf({ total, page, pageCount, requirements }: Selection): string {
  const before = (page - 1) * PAGE_SIZE;
  const range = pageCount > 1 ? `${before + 1}–${before + requirements.length} of ` : '';
  return range + counted(total, 'requirement');
}

interface ListProps {
  rfc: DocumentName;
  filters: Filters;
  selection: Selection;
}

export const RequirementList: FC<ListProps> = ({ rfc, filters, selection }) => {
  const { role, section, level } = filters;
  const isFiltered = Object.values(filters).some(Boolean);
  const scope = [role, section && sectionLabel(section)].filter(Boolean).join(', ');
  return (
    <>
      <div class="tally">
        <p>
          <b>{summaryOf(selection)}</b>
          {isFiltered && <a href={requirementsPath(rfc, {})}>Clear filters</a>}
        </p>
        {(isFiltered || selection.total > 0) && (
          <p>
            <span>
              {scope ? `Checklist for ${scope}` : 'Whole checklist'}
              {level && ', all levels'}
            </span>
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
            {group[0].section !== group[0].sectionTitle && <span class="number">{group[0].section} </span>}
            {group[0].sectionTitle}
          </h3>
          <ol class="requirements">
            {group.map((requirement) => (
              <Requirement rfc={rfc} requirement={requirement} />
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
