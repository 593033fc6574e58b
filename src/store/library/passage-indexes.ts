/** R2: each document's passages and the places of their words, so that a new isolate need not work them out again. */
import { attempt } from '../../platform/log';
import { collectionOf, collections } from '../../rfc/search/passages/collection';
import { pack, PACKED_VERSION, unpack } from '../../rfc/search/passages/packed';
import { type Document, MODEL_VERSION } from '../../rfc/document/document';
import type { DocumentId } from '../../rfc/document/id';
import { Lease } from './turns';

/** Ten long RFCs that are indexed at once do not fit in the isolate. */
const building = new Lease();

export interface StoredIndex {
  bytes: ArrayBuffer;
  source?: string;
}

export function passageIndexKey({ slug }: DocumentId): string {
  return `passages/${slug}`;
}

/** What an index was made from, and by. `size` is the length of the document's JSON. */
function sourceOf({ format }: Document, size: number): string {
  return [MODEL_VERSION, PACKED_VERSION, format, size].join();
}

export function readPassageIndex(env: Env, id: DocumentId): Promise<StoredIndex | undefined> {
  return attempt('read passage index', async () => {
    const object = await env.DOCUMENTS.get(passageIndexKey(id));
    return object ? { bytes: await object.arrayBuffer(), source: object.customMetadata?.source } : undefined;
  });
}

export async function writePassageIndex(env: Env, document: Document, size: number): Promise<void> {
  await attempt('write passage index', () =>
    env.DOCUMENTS.put(passageIndexKey(document.id), pack(document, collectionOf(document)), {
      customMetadata: { source: sourceOf(document, size) },
    }),
  );
}

/** One that is missing, damaged or out of date is built, and stored for the next isolate. */
export async function adoptPassageIndex(
  env: Env,
  document: Document,
  size: number,
  stored: StoredIndex | undefined,
): Promise<void> {
  if (stored?.source === sourceOf(document, size))
    await attempt('unpack passage index', async () =>
      collections.set(document, unpack(document, stored.bytes)),
    );
  if (collections.has(document)) return;
  await building.hold(async () => {
    if (!collections.has(document)) await writePassageIndex(env, document, size);
  });
}
