/** A checklist as CSV, for a spreadsheet or an issue tracker. */
import { labelOf } from '../document/id';
import { stringify } from 'csv-stringify/sync';
import { oneLine } from '../document/blocks';
import { allItems, contextLine } from '../document/document';
import { sectionAt } from '../document/sections';
import type { ChecklistItem } from './item';
import { changeLabel } from '../document/update';
import { notesOn, placesOf } from './notes';

const COLUMNS = [
  'id',
  'level',
  'section',
  'sectionTitle',
  'roles',
  'text',
  'items',
  'notes',
  'errata',
  'updatedBy',
  'url',
  'document',
  'updates',
  'context',
  'extension',
] as const;
type CsvRow = Record<(typeof COLUMNS)[number], string>;

function itemRow({
  entry,
  document: { id: documentId, sections },
  group,
  inForce,
  errata = [],
  updatedBy = [],
}: ChecklistItem): CsvRow {
  const [rule] = entry.rules;
  const section = sectionAt(sections, rule.sectionIndex);
  const items = allItems(rule.items).map(({ text, depth }) => `${'  '.repeat(depth)}• ${text}`);
  const later = oneLine(updatedBy[0]?.text ?? '');
  return {
    id: [...entry.rules, ...entry.repeats].map(({ id }) => id).join(' '),
    level: rule.level,
    // With its "§", since a spreadsheet would turn 3.10 into 3.1.
    section: placesOf(entry, sections),
    sectionTitle: oneLine(section.title),
    roles: [...new Set(entry.rules.flatMap(({ roles = [] }) => roles))].join(', '),
    text: oneLine(rule.text),
    items: items.join('\n'),
    notes: notesOn(entry, sections)
      .map(({ name, text }) => `${name}: ${text}`)
      .join('\n'),
    errata: errata
      .map(({ id, status, corrected }) => `Erratum ${id} (${status}): ${oneLine(corrected)}`)
      .join('\n'),
    updatedBy: updatedBy.map(({ rfc, section: place }) => labelOf(rfc, place)).join(', '),
    url: documentId.url(section),
    document: documentId.label,
    updates: updatedBy
      .map((update, at) => {
        const label = changeLabel(update, at === 0 && inForce === false);
        return `${labelOf(update.rfc, update.section)}: ${oneLine(update.text)}${label === 'Updated' ? '' : ` (${label})`}`;
      })
      .join('\n'),
    context: contextLine(rule) ?? '',
    extension: typeof group === 'object' ? group.extension : '',
    ...(group === 'changed' && { level: '', text: later, items: '', notes: `In place of: ${rule.text}` }),
  };
}

/** Every cell is quoted, so that a spreadsheet which splits at ";" finds no formula inside one either. */
export function csvLine(cells: readonly string[]): string {
  return stringify([[...cells]], {
    quoted: true,
    quoted_empty: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}

export function itemCsv(item: ChecklistItem): string {
  const row = itemRow(item);
  return csvLine(COLUMNS.map((column) => row[column]));
}

export function checklistCsv(rows: string[]): string {
  return csvLine(COLUMNS) + rows.join('');
}
