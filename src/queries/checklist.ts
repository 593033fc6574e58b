/** A checklist for a role or some sections, as Markdown or CSV. */
import { type Warning, warnings } from '../platform/warnings';
import { lacksKeywords } from '../rfc/document/document';
import { EVERY_ROLE, findRole } from '../rfc/extract/roles/filter';
import { checklistCsv, entryCsv } from '../rfc/render/checklist/csv';
import { type Entry, selectEntries } from '../rfc/render/checklist/entries';
import {
  checklistMarkdown,
  entryMarkdown,
  type Heading,
  type RenderedEntry,
} from '../rfc/render/checklist/markdown';
import { type Amendments, amendmentsOn } from '../rfc/render/checklist/notes';
import { shorten } from '../rfc/support/shorten';
import { amendmentsOf } from './amendments';
import type { OpenDocument } from './open-document';
import { INFERRED, selectRole } from './requirements';
import { nameAt, type SectionName, sectionScope, selectSections } from './sections';

const UNTOLD_ROLES = 'Rules for both sides, and rules whose role cannot be told, are included.';
const NO_ENTRIES = 'No requirement matches.';
const MAX_TITLE = 500;

export interface ChecklistOptions {
  role?: string;
  sections?: SectionName[];
  includeSubsections?: boolean;
  format?: 'markdown' | 'csv';
}

export interface Checklist {
  role: string;
  entries: Entry[];
  warnings: Warning[];
  amendments(entry: Entry): Amendments;
  render(entry: Entry, amendments: Amendments): string;
  /** The whole text around some entries. `remarks` end the heading. */
  join(entries: RenderedEntry[], ...remarks: string[]): string;
}

export function checklistOf(open: OpenDocument, options: ChecklistOptions): Checklist {
  const { document } = open;
  const inScope = sectionScope(document, options.sections, options.includeSubsections);
  const entries = selectEntries(document, selectRole(document, options.role), inScope);
  const role = findRole(document, options.role ?? EVERY_ROLE)?.name ?? EVERY_ROLE;
  const heading = headingOf(open, role, options, entries);
  const isCsv = options.format === 'csv';
  return {
    role,
    entries,
    warnings: warnings(lacksKeywords(document) && entries.length > 0 && INFERRED),
    amendments: (entry) => amendmentsOn(entry, (rule) => amendmentsOf(open, rule)),
    render: (entry, amended) =>
      isCsv ? entryCsv(entry, document, amended) : entryMarkdown(entry, document.sections, amended),
    join: (items, ...remarks) =>
      isCsv
        ? checklistCsv(items.map((row) => row.text))
        : checklistMarkdown({ ...heading, facts: [...heading.facts, ...remarks] }, items),
  };
}

/** All of it as one text, with nothing cut short: for a download. */
export function wholeChecklist({ entries, amendments, render, join }: Checklist): string {
  return join(entries.map((entry) => ({ strength: entry.strength, text: render(entry, amendments(entry)) })));
}

/** A checklist gets saved and passed on, so it says itself what the reply's other fields say. */
function headingOf(
  { document, facts, title }: OpenDocument,
  role: string,
  { sections = [], includeSubsections }: ChecklistOptions,
  entries: Entry[],
): Heading {
  const names = new Set(
    sections.map((name) => shorten(nameAt(document, selectSections(document, name)[0]), 60)),
  );
  const listed = (numbers: number[] = []): string => numbers.map((number) => `RFC ${number}`).join(', ');
  const [successors, updates] = [listed(facts.entry?.obsoletedBy), listed(facts.entry?.updatedBy)];
  const lines = [
    `Role: ${role}`,
    names.size > 0 &&
      `Sections: ${[...names].join(', ')}${includeSubsections === false ? ' (without subsections)' : ''}`,
    `Generated: ${new Date().toISOString().slice(0, 10)}`,
    successors && `Obsoleted by: ${successors}`,
    updates && `Updated by: ${updates}`,
    entries.length === 0 ? NO_ENTRIES : role !== EVERY_ROLE && UNTOLD_ROLES,
    entries.length > 0 && lacksKeywords(document) && INFERRED.text,
  ];
  return {
    label: document.id.label,
    title: shorten(title, MAX_TITLE),
    facts: lines.filter((line): line is string => Boolean(line)),
  };
}
