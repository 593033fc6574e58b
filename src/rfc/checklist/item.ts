import type { Document } from '../document/document';
import type { Entry } from './entries';
import type { Amendments } from './notes';

/** An entry on one checklist, which may hold several documents. */
export interface ChecklistItem extends Amendments {
  entry: Entry;
  document: Document;
}

export interface ItemStyle {
  /** The checklist's own document. An item of any other says which. */
  main: Document;
  includeIds?: boolean;
}
