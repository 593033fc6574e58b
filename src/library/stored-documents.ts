/** R2: analysed documents as JSON, under the version of the model that made them. */
import type { Env } from '../env';
import { attempt } from '../platform/log';
import { type Document, MODEL_VERSION, parseDocument } from '../rfc/document/document';

export interface StoredDocument {
  json: string;
  /** Set when text stands in for XML that was out of reach: the time to try the XML again. */
  provisionalUntil?: number;
}

export interface OpenedDocument extends StoredDocument {
  document: Document;
}

function keyOf(rfc: number, version = MODEL_VERSION): string {
  return `v${version}/rfc${rfc}.json`;
}

/** A damaged or expired entry is a miss, and so is an R2 that fails. */
export function readStoredDocument(env: Env, rfc: number): Promise<OpenedDocument | undefined> {
  return attempt('read R2', async () => {
    const object = await env.DOCUMENTS.get(keyOf(rfc));
    if (!object) return undefined;
    const json = await object.text();
    const provisionalUntil = Number(object.customMetadata?.provisionalUntil) || undefined;
    if (provisionalUntil && provisionalUntil <= Date.now()) return undefined;
    const document = parseDocument(json);
    const lists = [
      document.sections,
      document.references,
      document.requirements,
      document.roles,
      document.definitions,
      document.crossReferences,
    ];
    if (document.number !== rfc || !document.front || !lists.every(Array.isArray))
      throw new Error(`${keyOf(rfc)} is damaged`);
    return { json, provisionalUntil, document };
  });
}

export async function hasStoredDocument(env: Env, rfc: number): Promise<boolean> {
  return (await env.DOCUMENTS.head(keyOf(rfc))) !== null;
}

export async function writeStoredDocument(
  env: Env,
  rfc: number,
  { json, provisionalUntil }: StoredDocument,
): Promise<void> {
  const customMetadata = provisionalUntil ? { provisionalUntil: String(provisionalUntil) } : undefined;
  await env.DOCUMENTS.put(keyOf(rfc), json, {
    customMetadata,
    httpMetadata: { contentType: 'application/json' },
  });
  const outdated = Array.from({ length: MODEL_VERSION - 1 }, (_, index) => keyOf(rfc, index + 1));
  if (outdated.length > 0) await env.DOCUMENTS.delete(outdated);
}
