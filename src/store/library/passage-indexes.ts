/** R2: each document's passages and the places of their words, so that a new isolate need not work them out again. */
import { ifAvailable } from '../../platform/availability';
import { collectionOf, collections } from '../../rfc/search/passages/collection';
import { pack, PACKED_VERSION, unpack } from '../../rfc/search/passages/packed';
import { type Document, MODEL_VERSION } from '../../rfc/document/document';
import type { DocumentId } from '../../rfc/document/id';
import { Lease } from '../../platform/lease';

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
  return ifAvailable('read passage index', async () => {
    const object = await env.DOCUMENTS.get(passageIndexKey(id));
    return object ? { bytes: await object.arrayBuffer(), source: object.customMetadata?.source } : undefined;
  });
}

async function writePassageIndex(env: Env, document: Document, size: number): Promise<void> {
  await ifAvailable('write passage index', () =>
    env.DOCUMENTS.put(passageIndexKey(document.id), pack(collectionOf(document)), {
      customMetadata: { source: sourceOf(document, size) },
    }),
  );
}

/** For later calls. The call that loaded the document may have stored it already, or be about to. */
export function ensurePassageIndex(env: Env, document: Document, size: number): Promise<void> {
  return building.hold(async () => {
    const stored = await ifAvailable('read passage index', () =>
      env.DOCUMENTS.head(passageIndexKey(document.id)),
    );
    if (stored?.customMetadata?.source !== sourceOf(document, size))
      await writePassageIndex(env, document, size);
  });
}

/** One that is missing, damaged or out of date is built, and stored for the next isolate. */
export async function adoptPassageIndex(
  env: Env,
  document: Document,
  size: number,
  stored: StoredIndex | undefined,
): Promise<void> {
  if (stored?.source === sourceOf(document, size))
    await ifAvailable('unpack passage index', async () =>
      collections.set(document, unpack(document, stored.bytes)),
    );
  if (collections.has(document)) return;
  await building.hold(async () => {
    if (!collections.has(document)) await writePassageIndex(env, document, size);
  });
}
