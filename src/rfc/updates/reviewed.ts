/** Turns a review's pointers into the words that they mean. */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { requirementsAt } from '../document/locate';
import { sectionAt, sectionName } from '../document/sections';
import { type Unit, unitsIn } from '../document/units';
import { type Addition, endsOldWords, type Update, type UpdateReading } from '../document/update';
import { groupBy } from '../support/collections';
import { shorten } from '../support/shorten';
import { endedRule, inBatches, MAX_TEXT, type Placed, quote } from './change';
import { follow, type Pointed } from './pointers';
import type { ReviewEntry } from './review';

/** Of the later RFC's sections that one entry points into, so many are quoted. */
const MAX_SOURCES = 3;
const SCORES = { change: 1, placed: 0.8, unplaced: 0.3 };

/** An entry whose pointer has drifted is dropped. The first of `found` at its place gives each update its basis. */
export function readReview(
  entries: ReviewEntry[] | undefined,
  later: Document,
  earlier: Document,
  found: Placed[],
): Omit<UpdateReading, 'rules'> {
  const read = (entries ?? []).flatMap((entry) => readEntry(entry, later, earlier, found) ?? []);
  const [updates, additions] = [read.flatMap((each) => each.updates), read.map((each) => each.addition)];
  return { updates, additions, isReviewed: read.length === entries?.length };
}

function readEntry(
  entry: ReviewEntry,
  later: Document,
  earlier: Document,
  found: Placed[],
): { updates: Update[]; addition: Addition } | undefined {
  const { effect, extension, roles, keeps = [] } = entry;
  const sources = followAll(later, entry.new);
  const [old, places] = [entry.old, entry.at].map((pointers) => followAll(earlier, pointers));
  if (!sources || !old || !places) return undefined;

  const oldUnits = old.flatMap(({ units }) => units);
  const altered = oldUnits.map(({ section, index, text }) => ({
    sectionIndex: earlier.sections.findIndex((each) => each === section),
    ...{ unit: index, start: 0, end: text.length },
  }));
  const targets = [...altered, ...places].map(({ sectionIndex }) => sectionIndex);
  const affects = [...new Set(targets.map((index) => sectionName(sectionAt(earlier.sections, index))))];
  const oldWords = effect === 'replaced' && old.every(({ isSection }) => !isSection) ? oldUnits : [];
  const quoted = [...groupBy(oldWords, ({ section }) => section).values()].map(quote).join(' […] ');
  const oldRules = rulesIn(earlier, oldUnits).filter(({ id }) => !keeps.includes(id));
  const change = {
    altered,
    replaced: shorten(quoted, MAX_TEXT) || undefined,
    requirementIds: requirementsAt(earlier, altered).map(({ id }) => id),
    ended: endsOldWords(entry) ? oldRules.map(endedRule) : undefined,
  };

  const words = sources.flatMap((pointed) => wordsOf(later, pointed));
  const updates = [...groupBy(words, ({ section }) => section)]
    .slice(0, affects.length > 0 ? MAX_SOURCES : 1)
    .map(([source, units], at): Update => {
      const section = sectionName(source);
      const same = found.find(
        (each) =>
          later.sections[each.source] === source && each.targets.some((index) => targets.includes(index)),
      );
      return {
        ...{ section, url: later.id.url(source), text: shorten(quote(inBatches(units, 2).flat()), MAX_TEXT) },
        ...{ basis: same?.basis ?? 'subject', reviewed: true, effect, extension, affects, ...change },
        ...(at > 0 && { replaced: undefined }),
        score: SCORES[old.length > 0 ? 'change' : places.length > 0 ? 'placed' : 'unplaced'],
      };
    });
  const meant = sources.flatMap(({ units }) => units);
  const ids = rulesIn(later, meant).map(({ id }) => id);
  return { updates, addition: { ids, affects, roles, extension } };
}

function followAll(document: Document, pointers: string[] = []): Pointed[] | undefined {
  const found = pointers.flatMap((pointer) => follow(document, pointer) ?? []);
  return found.length === pointers.length ? found : undefined;
}

/** The rules whose keywords stand in some units. */
export function rulesIn({ sections }: Document, units: Unit[]): Requirement[] {
  return [...groupBy(units, ({ section }) => section)].flatMap(([section, own]) => {
    const indexes = new Set(own.map(({ index }) => index));
    const rules = sections.find((each) => each === section)?.requirements ?? [];
    return rules.filter(({ unit }) => indexes.has(unit));
  });
}

/** The units that are meant, and the lists that their rules introduce. Of a section that has rules, only those. */
function wordsOf(later: Document, { units, isSection }: Pointed): Unit[] {
  const ofRules = defaultRules(later, rulesIn(later, units)).flatMap(
    ({ sectionIndex, units: own, itemUnits = own }) =>
      [own, itemUnits].flatMap((range) => unitsIn(sectionAt(later.sections, sectionIndex), range)),
  );
  const meant =
    isSection && ofRules.length > 0 ? [] : units.filter(({ kind }) => !isSection || kind !== 'title');
  return [...new Set([...meant, ...ofRules])];
}
