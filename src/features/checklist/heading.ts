/** A checklist gets saved and passed on, so it says itself what the reply's other fields say. */
import { labelOf } from '../../rfc/document/id';
import type { Warning } from '../../platform/warnings';
import { EVERY_ROLE } from '../../rfc/requirements/roles/filter';
import type { ChecklistHeading } from '../../rfc/checklist/markdown';
import { shorten } from '../../rfc/support/shorten';
import type { OpenDocument } from '../../kit/open-document';
import { nameAt, type SectionName, selectSections } from '../../kit/sections';

const UNTOLD_ROLES = 'Rules for both sides, and rules whose role cannot be told, are included.';
const EXTENSIONS =
  'Where one of these defines an optional extension, its rules bind only those who implement that.';
const NO_ITEMS = 'No requirement matches.';
const MAX_TITLE = 500;
const MAX_NAME = 60;

interface HeadingOptions {
  role: string;
  sections?: SectionName[];
  includeSubsections?: boolean;
  level?: string[];
  query?: string;
}

/** `others` are the further documents whose rules it holds. */
export function headingOf(
  { document, standing, title }: OpenDocument,
  { role, sections = [], includeSubsections, level, query }: HeadingOptions,
  others: OpenDocument[],
  itemCount: number,
  warnings: Warning[],
): ChecklistHeading {
  const names = new Set(
    sections.map((name) => shorten(nameAt(document, selectSections(document, name)[0]), MAX_NAME)),
  );
  const labels = (rfcs: number[]): string => rfcs.map((rfc) => labelOf(rfc)).join(', ');
  const lines = [
    `Role: ${role}`,
    names.size > 0 &&
      `Sections: ${[...names].join(', ')}${includeSubsections === false ? ' (without subsections)' : ''}`,
    level && `Levels: ${level.join(', ')}`,
    query && `About: ${query}`,
    `Generated: ${new Date().toISOString().slice(0, 10)}`,
    standing.obsoletedBy && `Obsoleted by: ${labels(standing.obsoletedBy)}`,
    standing.updatedBy && `Updated by: ${labels(standing.updatedBy)}`,
    others.length > 0 &&
      `With the rules of: ${others.map((other) => `${other.document.id.label} (${shorten(other.title, MAX_TITLE / 4)})`).join('; ')}`,
    others.length > 0 && EXTENSIONS,
    itemCount === 0 ? NO_ITEMS : role !== EVERY_ROLE && UNTOLD_ROLES,
    ...warnings.map(({ text }) => text),
  ];
  return {
    label: document.id.label,
    title: shorten(title, MAX_TITLE),
    facts: lines.filter((line): line is string => Boolean(line)),
  };
}
