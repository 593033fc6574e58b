import type { Document } from '../document/document';
import type { ChecklistEntry } from './entries';
import type { ItemAmendments } from './notes';

/** An entry on one checklist, which may hold several documents. */
export interface ChecklistItem extends ItemAmendments {
  entry: ChecklistEntry;
  document: Document;
}

export interface ItemStyle {
  /** The checklist's own document. An item of any other says which. */
  main: Document;
  includeIds?: boolean;
}
