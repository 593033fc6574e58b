/** A checklist as Markdown. The RFC's words are escaped wherever they stand. */
import { labelOf } from '../document/id';
import { derived } from '../support/derived';
import type { Item } from '../document/document';
import type { Strength } from '../language/keywords';
import { escapeInline, escapeMarkdown } from '../document/escape-markdown';
import type { Section } from '../document/model';
import { type ChecklistEntry, STRENGTHS } from './entries';
import type { ChecklistItem, ItemStyle } from './item';
import { notesOn, placesOf } from './notes';

const HEADINGS: Record<Strength, string> = {
  must: '## Mandatory Requirements (MUST / REQUIRED / SHALL)',
  should: '## Recommended Requirements (SHOULD / RECOMMENDED)',
  may: '## Optional Requirements (MAY / OPTIONAL)',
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
  strength: Strength;
  text: string;
}

function itemLines(items: Item[] = [], depth = 1): string[] {
  return items.flatMap((item) => [
    `${'  '.repeat(Math.min(depth, MAX_DEPTH))}- ${escapeMarkdown(item.text)}`,
    ...itemLines(item.items, depth + 1),
  ]);
}

/** What never changes about an entry is rendered once. */
const renderedIn = derived((sections: Section[]) =>
  derived((entry: ChecklistEntry) => {
    const [{ level, text, items }] = entry.rules;
    const notes = notesOn(entry, sections).map((note) => ` — *${note.name}:* ${escapeInline(note.text)}`);
    return {
      rule: `- [ ] **${level}** ${escapeInline(text)}`,
      places: escapeInline(placesOf(entry, sections)),
      rest: [notes.join(''), ...itemLines(items)].join('\n'),
    };
  }),
);

export function itemMarkdown(
  { entry, document, errata = [], updatedBy = [] }: ChecklistItem,
  style: ItemStyle,
): string {
  const { rule, places, rest } = renderedIn(document.sections)(entry);
  const label = document === style.main ? '' : `${document.id.label} `;
  const ids = style.includeIds ? `; ${escapeInline(entry.rules.map(({ id }) => id).join(', '))}` : '';
  const corrections = errata.map(({ id, status, type, corrected, url }) => {
    const change = corrected.trim()
      ? `corrects the passage to: ${escapeInline(corrected)}`
      : 'removes this text.';
    return `  - [Erratum ${id}](${url}) (${status}, ${type}) ${change}`;
  });
  const updates = updatedBy.map(
    ({ rfc, section, url, text, basis }) =>
      `  - ${basis === 'subject' ? 'May be affected by' : 'Updated by'} [${escapeInline(labelOf(rfc, section))}](${url}): ${escapeInline(text)}`,
  );
  return [`${rule} (${label}${places}${ids})${rest}`, ...corrections, ...updates].join('\n');
}

/** Every page has the heading, and the headings of the strengths on it. */
export function checklistMarkdown(
  { label, title, facts }: ChecklistHeading,
  entries: RenderedItem[],
): string {
  const groups = STRENGTHS.flatMap((strength) => {
    const texts = entries.filter((entry) => entry.strength === strength).map(({ text }) => text);
    return texts.length > 0 ? [HEADINGS[strength], texts.join('\n')] : [];
  });
  const blocks = [
    `# ${label} Implementation Checklist`,
    `**${escapeInline(title)}**`,
    ...facts.map(escapeMarkdown),
    ...groups,
  ];
  return `${blocks.join('\n\n')}\n`;
}
