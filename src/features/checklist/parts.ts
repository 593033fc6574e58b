/** Which documents a checklist is made of, and which of their rules. */
import type { Library } from '../../store/library/library';
import { Refusal } from '../../platform/errors';
import type { Document } from '../../rfc/document/document';
import { type DocumentId, documentId } from '../../rfc/document/id';
import type { Addition } from '../../rfc/document/update';
import type { Level } from '../../rfc/language/keywords';
import { groupBy } from '../../rfc/support/collections';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import type { SectionName } from '../../kit/sections';
import { namesIn, stillApplies } from '../updates/updates';

/** As JSON. They are all in memory at once. */
const MAX_TOTAL_SIZE = 8_000_000;
const UPDATERS_AT_ONCE = 4;

export interface ChecklistOptions {
  role?: string;
  sections?: SectionName[];
  includeSubsections?: boolean;
  level?: Level[];
  query?: string;
  /** Only these rules of the RFC itself. */
  ids?: string[];
  includeInferred?: boolean;
  includeIds?: boolean;
  includeUpdates?: boolean;
  also?: DocumentId[];
  format?: 'markdown' | 'csv';
}

/** Some rules of an updater, with the RFC that it adds them to. */
export interface AdditionTo extends Addition {
  earlier: Document;
  isReviewed: boolean;
}

/** One document's share of a checklist. */
export interface ChecklistPart {
  open: OpenDocument;
  /** Absent for all of its sections. */
  inScope?: (sectionIndex: number) => boolean;
  /** For an updater, the only rules that are wanted. */
  additions?: AdditionTo[];
}

/** The parts with the documents of `also`, one at a time, so that too many large ones are refused before they fill the isolate. */
export async function withOthers(
  library: Library,
  main: ChecklistPart,
  also: DocumentId[],
): Promise<ChecklistPart[]> {
  const parts = [main];
  for (const id of also) {
    if (parts.some(({ open }) => open.document.id.name === id.name)) continue;
    parts.push({ open: await openDocument(library, id) });
    refuseIfTooLarge(parts, id);
  }
  return parts;
}

/** The parts with the later RFCs that add rules to them, oldest first. */
export async function withUpdaters(library: Library, asked: ChecklistPart[]): Promise<ChecklistPart[]> {
  const wanted = asked.flatMap(({ open, inScope }) => {
    const names = inScope && namesIn(open.document, inScope);
    return (open.facts.updaters ?? [])
      .filter((updater) => stillApplies(open.facts, updater))
      .filter(({ rfc }) => asked.every((part) => part.open.document.id.rfc !== rfc))
      .flatMap(({ rfc, additions, isReviewed }) =>
        additions
          .filter(({ ids, affects }) => ids.length > 0 && (!names || affects.some((name) => names.has(name))))
          .map((addition) => ({ ...addition, rfc, earlier: open.document, isReviewed })),
      );
  });
  const parts = [...asked];
  const updaters = [...groupBy(wanted, (each) => each.rfc)];
  while (updaters.length > 0) {
    const opening = updaters.splice(0, UPDATERS_AT_ONCE).map(async ([rfc, additions]) => ({
      open: await openDocument(library, documentId(rfc)),
      additions,
    }));
    for (const part of await Promise.all(opening)) {
      parts.push(part);
      refuseIfTooLarge(parts, part.open.document.id);
    }
  }
  return parts;
}

function refuseIfTooLarge(parts: ChecklistPart[], last: DocumentId): void {
  if (parts.reduce((sum, { open }) => sum + open.size, 0) <= MAX_TOTAL_SIZE) return;
  throw new Refusal('bad_argument', `With ${last.label}, the RFCs are too large for one checklist.`, {
    advice: 'Send fewer in also, or some sections.',
  });
}
