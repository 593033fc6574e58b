import { LRUCache } from 'lru-cache';
import type { Document } from '../../src/rfc/document/document';
import { corpusFolder, loadRfc } from '../support/corpus';

const documents = new LRUCache<number, Document>({
  max: 200,
  memoMethod: (rfc) => loadRfc(corpusFolder(), rfc),
});

export function documentOf(rfc: number): Document {
  return documents.memo(rfc);
}
