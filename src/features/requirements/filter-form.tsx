import type { FC } from 'hono/jsx';
import { EVERY_ROLE, roleNames } from '../../rfc/requirements/roles/filter';
import type { Document } from '../../rfc/document/document';
import { levelChoices, levelValue } from '../../kit/pages/levels';
import { requirementsPath } from '../../kit/pages/links';
import { Field, Select } from '../../kit/pages/parts';
import { sectionChoices } from '../../kit/pages/outline';
import type { WrittenFilters, RequirementsPage } from './selection';

interface FilterProps {
  document: Document;
  filters: WrittenFilters;
  byLevel?: RequirementsPage['byLevel'];
}

export const FilterForm: FC<FilterProps> = ({ document, filters, byLevel }) => (
  <form
    class="fields"
    action={requirementsPath(document.id.name, {})}
    autocomplete="off"
    aria-label="Filter the requirements"
  >
    <Select name="level" label="Level" chosen={levelValue(filters.level)} choices={levelChoices(byLevel)} />
    <Select
      name="role"
      label="Role"
      chosen={filters.role}
      choices={[
        { value: '', label: 'All roles' },
        ...roleNames(document)
          .filter((role) => role !== EVERY_ROLE)
          .map((role) => ({ value: role, label: role })),
      ]}
    />
    <Select name="section" label="Section" chosen={filters.section} choices={sectionChoices(document)} />
    <Field name="query" label="About" value={filters.query} placeholder="Any words" />
    <button>Filter</button>
  </form>
);
