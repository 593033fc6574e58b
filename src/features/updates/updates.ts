/** What later RFCs change in a document, in their own words. */
import { z } from 'zod';
import type { Facts } from '../../store/library/facts';
import type { Updater } from '../../store/catalog/updates';
import { type MaybeWarning, type Warning, warning, warnings } from '../../platform/warnings';
import type { AnalysedSection, Document } from '../../rfc/document/document';
import { listRfcs } from '../../rfc/document/id';
import { sectionName } from '../../rfc/document/sections';
import { BASES, type Basis, EFFECTS, type EndedRule, isLead, type Update } from '../../rfc/document/update';
import { groupBy } from '../../rfc/support/collections';
import { derived } from '../../rfc/support/derived';
import { andMore } from '../../rfc/support/shorten';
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
    .describe(
      'It gives new text; names the section; or has its subject, which is only a lead unless reviewed',
    ),
  reviewed: z.literal(true).optional().describe('A model read the two RFCs side by side'),
  effect: z.enum(EFFECTS).optional().describe('On the earlier words'),
  extension: z.literal(true).optional().describe('It holds only for those who take up an optional feature'),
  replaced: z.string().optional(),
  requirementIds: z.array(z.string()).optional(),
});

export interface LaterUpdate extends Update, Pick<Updater, 'rfc' | 'title' | 'obsoletedBy'> {
  /** False where the later RFC has been replaced, and this one has not. */
  applies: boolean;
}

/** What the way of placing an update adds to its closeness, which is mostly between 0.15 and 0.5. */
const SURENESS: Record<Basis, number> = { replaces: 0.4, names: 0.2, subject: 0 };
/** For an update by an obsolete RFC, or for an extension. */
const CONDITIONAL_SHARE = 0.5;
/** Each further update by one RFC counts for this share of the one before, so that the first few show several RFCs. */
const REPEAT_SHARE = 0.3;
const NAMED_AT_MOST = 40;
const MAX_LEADS = 5;

/** An updater that was replaced together with its RFC still holds for whoever implements that RFC. */
export function stillApplies({ entry }: Facts, { obsoletedBy }: Updater): boolean {
  return obsoletedBy.every((successor) => entry?.obsoletedBy.includes(successor));
}

export const updatesIn = derived((facts: Facts): LaterUpdate[] =>
  (facts.updaters ?? [])
    .flatMap((updater) => {
      const { updates = [], rfc, title, obsoletedBy } = updater;
      const applies = stillApplies(facts, updater);
      return updates.map((update) => ({ ...update, rfc, title, obsoletedBy, applies }));
    })
    .sort((a, b) => worthOf(b) - worthOf(a)),
);

function worthOf({ score, basis, applies, extension }: LaterUpdate): number {
  return (score + SURENESS[basis]) * (applies && !extension ? 1 : CONDITIONAL_SHARE);
}

/** The rules that it ends. What an obsolete RFC ended, its successor may have brought back. */
export function endedBy({ applies, ended = [] }: LaterUpdate): EndedRule[] {
  return applies ? ended : [];
}

export function endsRule(update: LaterUpdate, rule: { id: string }): boolean {
  return endedBy(update).some(({ id }) => id === rule.id);
}

/** Those that bear on some sections, or all of them; best first, and leads last. */
export function selectUpdates(
  open: OpenDocument,
  inScope?: (sectionIndex: number) => boolean,
): LaterUpdate[] {
  const all = updatesIn(open.facts);
  const names = inScope && all.length > 0 ? namesIn(open.document, inScope) : undefined;
  // What an RFC that has been replaced may have had to do with a section is of no use.
  const selected = names
    ? all.filter(
        (update) => update.affects.some((name) => names.has(name)) && (update.applies || !isLead(update)),
      )
    : all;
  return [...groupBy(selected, ({ rfc }) => rfc).values()]
    .flatMap((own) =>
      own.map((update, place) => ({ update, worth: worthOf(update) * REPEAT_SHARE ** place })),
    )
    .sort((a, b) => Number(isLead(a.update)) - Number(isLead(b.update)) || b.worth - a.worth)
    .map(({ update }) => update);
}

/** For a reply whose subject is not the updates. */
export function withFewLeads(updates: LaterUpdate[]): LaterUpdate[] {
  return [...updates.filter((update) => !isLead(update)), ...updates.filter(isLead).slice(0, MAX_LEADS)];
}

export function namesIn({ sections }: Document, inScope: (sectionIndex: number) => boolean): Set<string> {
  return new Set(sections.filter((_, index) => inScope(index)).map(sectionName));
}

export function describeUpdate(update: LaterUpdate): z.infer<typeof UPDATE> {
  const { rfc, title, obsoletedBy, section, url, text, affects, basis, replaced, requirementIds } = update;
  const { reviewed, effect, extension } = update;
  return {
    ...{ rfc, title, obsoletedBy: unlessEmpty(obsoletedBy), section, url, text },
    ...{ affects: unlessEmpty(affects), basis, reviewed, effect, extension },
    ...{ replaced, requirementIds: unlessEmpty(requirementIds) },
  };
}

export function listUpdaters(updaters: { rfc: number }[]): string {
  const rfcs = [...new Set(updaters.map(({ rfc }) => rfc))].sort((a, b) => a - b);
  return listRfcs(rfcs.slice(0, NAMED_AT_MOST)) + andMore(rfcs, NAMED_AT_MOST);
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
  const inForce = selectUpdates(open, inScope).filter(({ applies }) => applies);
  const sure = inForce.filter((update) => !isLead(update));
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
export function leadsAmong(updates: Pick<Update, 'basis' | 'reviewed'>[]): MaybeWarning {
  const text =
    'An update with basis "subject" that is not reviewed was placed by shared words: it may bear on this, and may change nothing.';
  return updates.some(isLead) && warning('paired_by_wording', text);
}

/** The published text of some sections still has the rules that later RFCs ended. */
export function endedAmong(updates: LaterUpdate[], sections: AnalysedSection[]): MaybeWarning {
  const ended = new Set(updates.flatMap(endedBy).map(({ id }) => id));
  const ids =
    ended.size > 0
      ? sections.flatMap(({ requirements }) => requirements.map(({ id }) => id)).filter((id) => ended.has(id))
      : [];
  const more = andMore(ids, NAMED_AT_MOST);
  const text = `No longer in force: ${ids.slice(0, NAMED_AT_MOST).join(', ')}${more}.`;
  return ids.length > 0 && warning('changed_by_update', text, 'See updates.');
}
