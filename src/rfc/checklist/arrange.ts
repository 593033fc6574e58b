/** The order of a checklist's items, with each later RFC's words said once. */
import { itemTexts } from '../document/document';
import { hasKeyword } from '../language/keywords';
import { letters } from '../language/wording';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import { DELETES } from '../updates/replacements';
import { STRENGTHS } from './entries';
import type { ChecklistItem } from './item';

/** What everyone has to do, by strength and then without one; then each extension; then the ended rules, by what ended them. */
export function arranged(items: ChecklistItem[]): ChecklistItem[] {
  const byStrength = STRENGTHS.flatMap((strength) =>
    items.filter(({ entry }) => entry.strength === strength),
  );
  const common = byStrength.filter(({ group, entry }) => group === entry.strength);
  const extensions = [...groupBy(items, ({ document }) => document).keys()].flatMap((document) =>
    byStrength.filter((item) => item.document === document && typeof item.group === 'object'),
  );
  const ended = groupBy(
    items.filter(({ group }) => group === 'ended'),
    ({ updatedBy }) => updatedBy?.[0]?.text,
  );
  // New words without a keyword are no rule of the later RFC, and would be on no item.
  const changed = [...ended]
    .flatMap(([words = '', own]) => (hasKeyword(words) || DELETES.test(words) ? [] : own))
    .filter(({ updatedBy }) => updatedBy?.[0]?.effect !== 'forbidden')
    .map((item): ChecklistItem => ({ ...item, group: 'changed', inForce: undefined }));
  return [...common, ...changed, ...extensions, ...[...ended.values()].flat()];
}

/** The letters of some items' sentences and lists. */
const sentencesOf = derived((items: ChecklistItem[]): string[] =>
  items
    .map(({ entry }) => entry.rules[0])
    .flatMap((rule) => [rule.text, ...itemTexts(rule.items)])
    .map(letters),
);

/** A note loses its words where an earlier note has them, or where they are all items of the list. */
export function saidOnce(items: ChecklistItem[]): ChecklistItem[] {
  const listed = groupBy(items, ({ document }) => document.id.rfc);
  const isListed = (rfc: number, text: string): boolean =>
    sentencesOf(listed.get(rfc) ?? []).reduce(
      (rest, sentence) => rest.replace(sentence, ''),
      letters(text),
    ) === '';
  const said = new Set<string>();
  return items.map((item) => {
    const isEnded = item.group === 'ended' || item.group === 'changed';
    const updatedBy = item.updatedBy?.slice(0, isEnded ? 1 : undefined).map((update) => {
      const key = JSON.stringify([isEnded && item.group, update.text]);
      const isSaid = said.has(key) || (!isEnded && isListed(update.rfc, update.text));
      said.add(key);
      return isSaid ? { ...update, text: '' } : update;
    });
    return { ...item, updatedBy };
  });
}
