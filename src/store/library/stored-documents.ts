/** R2: analysed documents as JSON, under the version of the model that made them. */
import { reportStoreFailure } from '../../platform/cache-directory';
import { ifAvailable } from '../../platform/availability';
import { type Document, MODEL_VERSION } from '../../rfc/document/document';
import type { DocumentId } from '../../rfc/document/id';
import { parseDocument } from '../../rfc/document/stored';
import { passageIndexKey } from './passage-indexes';

export interface StoredDocument {
  json: string;
  /** Set when text stands in for XML that was out of reach: the time to try the XML again. */
  provisionalUntil?: number;
}

export interface ParsedDocument extends StoredDocument {
  document: Document;
}

/** A damaged or expired entry is a miss, and so is an R2 that fails. */
export function readStoredDocument(env: Env, id: DocumentId): Promise<ParsedDocument | undefined> {
  return ifAvailable('read R2', async () => {
    const object = await env.DOCUMENTS.get(id.storedKey(MODEL_VERSION)).catch(reportStoreFailure(env));
    if (!object) return undefined;
    const json = await object.text();
    const provisionalUntil = Number(object.customMetadata?.provisionalUntil) || undefined;
    if (provisionalUntil && provisionalUntil <= Date.now()) return undefined;
    const document = parseDocument(json);
    if (document.id.name !== id.name) throw new Error(`${id.storedKey(MODEL_VERSION)} is damaged`);
    return { json, provisionalUntil, document };
  });
}

export async function hasStoredDocument(env: Env, id: DocumentId): Promise<boolean> {
  return (await env.DOCUMENTS.head(id.storedKey(MODEL_VERSION))) !== null;
}

export async function writeStoredDocument(
  env: Env,
  id: DocumentId,
  { json, provisionalUntil }: StoredDocument,
): Promise<void> {
  const customMetadata = provisionalUntil ? { provisionalUntil: String(provisionalUntil) } : undefined;
  await env.DOCUMENTS.put(id.storedKey(MODEL_VERSION), json, {
    customMetadata,
    httpMetadata: { contentType: 'application/json' },
  });
}

/** What earlier models stored of it, and the passage index of its last analysis. */
export async function removeOutdated(env: Env, id: DocumentId): Promise<void> {
  const outdated = Array.from({ length: MODEL_VERSION - 1 }, (_, index) => id.storedKey(index + 1));
  await env.DOCUMENTS.delete([...outdated, passageIndexKey(id)]);
}
