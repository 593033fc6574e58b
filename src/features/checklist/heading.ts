/** A checklist gets saved and passed on, so it says itself what the reply's other fields say. */
import { labelOf } from '../../rfc/document/id';
import type { Warning } from '../../platform/warnings';
import { EVERY_ROLE } from '../../rfc/requirements/roles/filter';
import type { ChecklistHeading } from '../../rfc/checklist/markdown';
import { shorten } from '../../rfc/support/shorten';
import type { OpenDocument } from '../../kit/open-document';
import type { ChecklistOptions, ChecklistPart } from './parts';
import { nameAt, selectSections } from '../../kit/sections';

const UNTOLD_ROLES = 'Rules for both sides, and rules whose role cannot be told, are included.';
const NO_ITEMS = 'No requirement matches.';
const MAX_TITLE = 500;
const MAX_NAME = 60;

export function nameOf({ document, title }: OpenDocument): string {
  return `${document.id.label} (${shorten(title, MAX_TITLE / 4)})`;
}

/** `others` are the further documents whose rules it holds. */
export function checklistHeading(
  { document, standing, title }: OpenDocument,
  { role, sections = [], includeSubsections, level, query }: ChecklistOptions & { role: string },
  others: ChecklistPart[],
  itemCount: number,
  warnings: Warning[],
): ChecklistHeading & { details: string[] } {
  const names = new Set(
    sections.map((name) => shorten(nameAt(document, selectSections(document, name)[0]), MAX_NAME)),
  );
  const labels = (rfcs: number[]): string => rfcs.map((rfc) => labelOf(rfc)).join(', ');
  const unreviewed = others.flatMap(({ open, additions }) =>
    additions?.some(({ isReviewed }) => !isReviewed) ? (open.document.id.rfc ?? []) : [],
  );
  const facts = [
    standing.obsoletedBy && `Obsoleted by: ${labels(standing.obsoletedBy)}`,
    `Role: ${role}`,
    names.size > 0 &&
      `Sections: ${[...names].join(', ')}${includeSubsections === false ? ' (without subsections)' : ''}`,
    level && `Levels: ${level.join(', ')}`,
    query && `About: ${query}`,
  ];
  const details = [
    `Generated: ${new Date().toISOString().slice(0, 10)}`,
    standing.updatedBy && `Updated by: ${labels(standing.updatedBy)}`,
    others.length > 0 && `With the rules of: ${others.map(({ open }) => nameOf(open)).join('; ')}`,
    unreviewed.length > 0 &&
      `Not reviewed: ${labels(unreviewed)}. Their rules were chosen by likeness, and may be those of an optional extension.`,
    itemCount === 0 ? NO_ITEMS : role !== EVERY_ROLE && UNTOLD_ROLES,
    ...warnings.map(({ text }) => text),
  ];
  return {
    label: document.id.label,
    title: shorten(title, MAX_TITLE),
    facts: facts.flatMap((line) => line || []),
    details: details.flatMap((line) => line || []),
  };
}
