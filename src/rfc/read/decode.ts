import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { DocumentId } from '../document/id';
import type { Format } from '../document/model';

/** The Encoding Standard's "decode": a byte-order mark overrides the document's own encoding. */
export function decode(id: DocumentId, format: Format, bytes: Uint8Array): string {
  return legacyHookDecode(bytes, id.encoding(format));
}
