import type { FC } from 'hono/jsx';
import { EVERY_ROLE } from '../../../rfc/extract/roles/filter';
import type { DocumentName } from '../../../rfc/document/id';
import { levelChoices, levelValue } from '../levels';
import { requirementsPath } from '../links';
import { Select } from '../parts';
import { flatten, type Heading } from './outline';
import type { Filters, Selection } from './selection';

interface FilterProps {
  rfc: DocumentName;
  filters: Filters;
  roles: string[];
  headings: Heading[];
  byLevel?: Selection['byLevel'];
}

export const FilterForm: FC<FilterProps> = ({ rfc, filters, roles, headings, byLevel }) => {
  // Old RFCs may use a number twice; the filter then takes both sections.
  const sections = new Map(
    flatten(headings).map(({ name, number, title }) => [name, number ? `${number} ${title}` : title]),
  );
  return (
    <form class="filters" action={requirementsPath(rfc, {})} aria-label="Filter the requirements">
      <Select name="level" label="Level" chosen={levelValue(filters.level)} choices={levelChoices(byLevel)} />
      <Select
        name="role"
        label="Role"
        chosen={filters.role}
        choices={[
          { value: '', label: 'All roles' },
          ...roles.filter((role) => role !== EVERY_ROLE).map((role) => ({ value: role, label: role })),
        ]}
      />
      <Select
        name="section"
        label="Section"
        chosen={filters.section}
        choices={[
          { value: '', label: 'All sections' },
          ...[...sections].map(([value, label]) => ({ value, label })),
        ]}
      />
      <div class="field">
        <label for="query">About</label>
        <input id="query" name="query" type="search" value={filters.query} placeholder="Any words" />
      </div>
      <button>Filter</button>
    </form>
  );
};
