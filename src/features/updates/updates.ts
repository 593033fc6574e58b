/** What later RFCs change in a document, in their own words. */
import { z } from 'zod';
import type { Updater } from '../../store/catalog/updates';
import { type MaybeWarning, type Warning, warning, warnings } from '../../platform/warnings';
import type { Document } from '../../rfc/document/document';
import { listRfcs } from '../../rfc/document/id';
import { sectionName } from '../../rfc/document/sections';
import { BASES, type Basis, type Update } from '../../rfc/document/update';
import { groupBy } from '../../rfc/support/collections';
import { derived } from '../../rfc/support/derived';
import { type OpenDocument, unlessEmpty } from '../../kit/open-document';

export const UPDATE = z.object({
  rfc: z.number(),
  title: z.string(),
  obsoletedBy: z.array(z.number()).optional().describe('The later RFC has itself been replaced'),
  section: z.string(),
  url: z.string(),
  text: z.string().describe('Its exact words; […] marks a gap'),
  affects: z.array(z.string()).optional().describe('Sections of the earlier RFC'),
  basis: z
    .enum(BASES)
    .describe('It gives new text; names the section; or only shares its words, and may change nothing'),
  replaced: z.string().optional(),
  requirementIds: z.array(z.string()).optional(),
});

export interface LaterUpdate extends Update, Pick<Updater, 'rfc' | 'title' | 'obsoletedBy'> {}

/** What the way of placing an update adds to its closeness, which is mostly between 0.15 and 0.5. */
const SURENESS: Record<Basis, number> = { replaces: 0.4, names: 0.2, subject: 0 };
const OBSOLETE_SHARE = 0.5;
/** Each further update by one RFC counts for this share of the one before, so that the first few show several RFCs. */
const REPEAT_SHARE = 0.6;
const NAMED_AT_MOST = 40;

export const updatesOf = derived(({ facts }: OpenDocument): LaterUpdate[] =>
  (facts.updaters ?? [])
    .flatMap(({ updates = [], rfc, title, obsoletedBy }) =>
      updates.map((update) => ({ ...update, rfc, title, obsoletedBy })),
    )
    .sort((a, b) => worthOf(b) - worthOf(a)),
);

function worthOf({ score, basis, obsoletedBy }: LaterUpdate): number {
  return (score + SURENESS[basis]) * (obsoletedBy.length > 0 ? OBSOLETE_SHARE : 1);
}

/** Those that bear on some sections, or all of them; best first. */
export function selectUpdates(
  open: OpenDocument,
  inScope?: (sectionIndex: number) => boolean,
): LaterUpdate[] {
  const all = updatesOf(open);
  const names = inScope && all.length > 0 ? namesIn(open.document, inScope) : undefined;
  const selected = names ? all.filter(({ affects }) => affects.some((name) => names.has(name))) : all;
  return [...groupBy(selected, ({ rfc }) => rfc).values()]
    .flatMap((own) =>
      own.map((update, place) => ({ update, worth: worthOf(update) * REPEAT_SHARE ** place })),
    )
    .sort((a, b) => b.worth - a.worth)
    .map(({ update }) => update);
}

function namesIn({ sections }: Document, inScope: (sectionIndex: number) => boolean): Set<string> {
  return new Set(sections.filter((_, index) => inScope(index)).map(sectionName));
}

export function describeUpdate(update: LaterUpdate): z.infer<typeof UPDATE> {
  const { rfc, title, obsoletedBy, section, url, text, affects, basis, replaced, requirementIds } = update;
  return {
    ...{ rfc, title, obsoletedBy: unlessEmpty(obsoletedBy), section, url, text },
    ...{ affects: unlessEmpty(affects), basis, replaced, requirementIds: unlessEmpty(requirementIds) },
  };
}

export function listUpdaters(updaters: { rfc: number }[]): string {
  const rfcs = [...new Set(updaters.map(({ rfc }) => rfc))].sort((a, b) => a - b);
  const rest = rfcs.length - NAMED_AT_MOST;
  return `${listRfcs(rfcs.slice(0, NAMED_AT_MOST))}${rest > 0 ? ` and ${rest} more` : ''}`;
}

/** For every answer that could show an update: its silence must not depend on what has been read so far. */
export const unreadUpdates = derived(({ document: { id }, facts: { updaters } }: OpenDocument): Warning[] => {
  if (!updaters)
    return [
      warning('updates_unknown', 'What later RFCs change is not known: the catalogue is out of reach.'),
    ];
  const unread = updaters.filter(({ updates }) => !updates);
  const failed = unread.filter(({ failures }) => failures > 0);
  const waiting = unread.filter(({ failures }) => failures === 0);
  return warnings(
    waiting.length > 0 &&
      warning(
        'updates_unknown',
        `Changes to ${id.label} are missing: those by ${listUpdaters(waiting)}, which are still being read.`,
      ),
    failed.length > 0 &&
      warning(
        'updates_unknown',
        `Changes to ${id.label} are missing: those by ${listUpdaters(failed)}, which could not be fetched and will be tried again.`,
      ),
  );
});

/** Rules alone do not show what a later RFC adds to their sections. */
export function changedSections(open: OpenDocument, inScope?: (sectionIndex: number) => boolean): Warning[] {
  const inForce = selectUpdates(open, inScope).filter(({ obsoletedBy }) => obsoletedBy.length === 0);
  const sure = inForce.filter(({ basis }) => basis !== 'subject');
  const leads = inForce.filter(({ rfc }) => !sure.some((update) => update.rfc === rfc));
  const text = [
    sure.length > 0 && `Later RFCs change or add to this: ${listUpdaters(sure)}.`,
    leads.length > 0 && `${listUpdaters(leads)} may bear on this.`,
  ];
  return warnings(
    inForce.length > 0 &&
      warning('changed_by_update', text.filter(Boolean).join(' '), 'get_updates has their words.'),
  );
}

/** For a reply that lists updates. */
export function leadsAmong(updates: Pick<Update, 'basis'>[]): MaybeWarning {
  const text =
    'An update with basis "subject" was placed by shared words: it may bear on this, and may change nothing.';
  return updates.some(({ basis }) => basis === 'subject') && warning('paired_by_wording', text);
}
