/** A checklist as Markdown. The RFC's words are escaped wherever they stand. */
import { labelOf } from '../document/id';
import { derived } from '../support/derived';
import { allItems } from '../document/document';
import type { Strength } from '../language/keywords';
import { escapeInline, escapeMarkdown } from '../document/escape-markdown';
import type { Section } from '../document/model';
import { changeLabel } from '../document/update';
import { groupBy } from '../support/collections';
import type { ChecklistEntry } from './entries';
import type { ChecklistItem, ItemStyle } from './item';
import { notesOn, placesOf } from './notes';
import { noteOf, withoutRepeats } from './repeats';

const HEADINGS: Record<Strength | 'ended' | 'changed', string> = {
  must: '## Mandatory Requirements (MUST / REQUIRED / SHALL)',
  should: '## Recommended Requirements (SHOULD / RECOMMENDED)',
  may: '## Optional Requirements (MAY / OPTIONAL)',
  changed: '## Changed Requirements (no keyword)',
  ended: '## No longer in force',
};
/** Renderers stop nesting at some depth, and drop what lies below. */
const MAX_DEPTH = 6;

export interface ChecklistHeading {
  label: string;
  title: string;
  /** The lines under the title: "Role: client". */
  facts: string[];
}

export interface RenderedItem {
  heading: string;
  text: string;
}

/** What never changes about an entry is rendered once. */
const renderedIn = derived((sections: Section[]) =>
  derived((entry: ChecklistEntry) => {
    const [{ text, items }] = entry.rules;
    const notes = notesOn(entry, sections).map((note) => noteOf(note.name, escapeInline(note.text)));
    return {
      rule: escapeInline(text),
      places: escapeInline(placesOf(entry, sections)),
      notes: notes.join(''),
      list: allItems(items, 1).map(
        (item) => `${'  '.repeat(Math.min(item.depth, MAX_DEPTH))}- ${escapeMarkdown(item.text)}`,
      ),
    };
  }),
);

export function headingOf({ group }: ChecklistItem): string {
  return typeof group === 'object' ? `## Extension: ${escapeInline(group.extension)}` : HEADINGS[group];
}

export function itemMarkdown(
  { entry, document, group, inForce, errata = [], updatedBy = [] }: ChecklistItem,
  style: ItemStyle,
): string {
  const { rule, places, notes, list } = renderedIn(document.sections)(entry);
  const label = document === style.main ? '' : `${document.id.label} `;
  const ids = style.includeIds ? `; ${escapeInline(entry.rules.map(({ id }) => id).join(', '))}` : '';
  const corrections = errata.map(({ id, status, type, corrected, url }) => {
    const change = corrected.trim()
      ? `corrects the passage to: ${escapeInline(corrected)}`
      : 'removes this text.';
    return `  - [Erratum ${id}](${url}) (${status}, ${type}) ${change}`;
  });
  const place = `(${label}${places}${ids})`;
  const changes = updatedBy.map((update, at) => {
    const source = escapeInline(labelOf(update.rfc, update.section));
    const by = `${changeLabel(update, at === 0 && inForce === false)} by`;
    const words = update.text && `${by} [${source}](${update.url}): ${escapeInline(update.text)}`;
    return { by, source, words };
  });
  const quoted = changes.flatMap(({ words }) => words || []);
  if (group === 'ended')
    return [...quoted.map((words) => `\n${words}\n`), `- ~~${rule}~~ ${place}`, ...list].join('\n');
  if (group === 'changed')
    return [...quoted.map((words) => `- [ ] ${words}`), `  - In place of: ~~${rule}~~ ${place}`].join('\n');
  const named = Array.from(
    groupBy(
      changes.filter(({ words }) => !words),
      ({ by }) => by,
    ),
    ([by, own]) => noteOf(by, [...new Set(own.map(({ source }) => source))].join(', ')),
  );
  const line = `- [ ] **${entry.rules[0].level}** ${rule} ${place}${notes}${named.join('')}`;
  return [line, ...list, ...corrections, ...quoted.map((words) => `  - ${words}`)].join('\n');
}

/** Every page has the heading, and the headings of the groups on it. */
export function checklistMarkdown(
  { label, title, facts }: ChecklistHeading,
  entries: RenderedItem[],
): string {
  const lean = withoutRepeats();
  const groups = [...groupBy(entries, ({ heading }) => heading)].flatMap(([heading, own]) => [
    heading,
    lean(own.map(({ text }) => text))
      .join('\n')
      .trimStart(),
  ]);
  const blocks = [
    `# ${label} Implementation Checklist`,
    `**${escapeInline(title)}**`,
    ...facts.map(escapeMarkdown),
    ...groups,
  ];
  return `${blocks.join('\n\n')}\n`;
}
