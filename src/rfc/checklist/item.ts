import type { Document } from '../document/document';
import type { Strength } from '../language/keywords';
import type { ChecklistEntry } from './entries';
import type { ItemAmendments } from './notes';

/** An entry on one checklist, which may hold several documents. */
export interface ChecklistItem extends ItemAmendments {
  entry: ChecklistEntry;
  document: Document;
  /** What it stands under: its strength, an extension, the ended rules, or the words without a keyword in their place. */
  group: Strength | 'ended' | 'changed' | { extension: string };
}

export interface ItemStyle {
  /** The checklist's own document. An item of any other says which. */
  main: Document;
  includeIds?: boolean;
}
