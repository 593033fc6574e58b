/** What the Datatracker would say of the drafts in a folder, as far as their files tell: the last revision, and its title. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from '../rfc/read/decode';
import { type Draft, fullName, splitDraftName } from '../rfc/document/draft';
import { documentId } from '../rfc/document/id';
import { readText } from '../rfc/read/text/read';
import { draftListLine } from '../store/upstream/draft-list';

/** The title is on the first page. */
const FRONT_BYTES = 4096;

async function lastRevisions(folder: string): Promise<Map<string, Draft>> {
  const files = (await readdir(folder).catch(ignoreMissing)) ?? [];
  const last = new Map<string, Draft>();
  for (const file of files.filter((each) => each.endsWith('.txt')).sort()) {
    const { name, revision } = splitDraftName(file.slice(0, -'.txt'.length)) ?? {};
    if (name && revision) last.set(name, { name, revision });
  }
  return last;
}

/** As doc.json. */
export async function draftRecord(folder: string, name: string): Promise<string | undefined> {
  const draft = (await lastRevisions(folder)).get(name);
  return draft && JSON.stringify({ rev: draft.revision });
}

/** As all_id2.txt. */
export async function draftList(folder: string): Promise<string | undefined> {
  const lines: string[] = [];
  for (const draft of (await lastRevisions(folder)).values())
    lines.push(draftListLine({ ...draft, title: await titleOf(folder, draft).catch(() => undefined) }));
  return lines.join('') || undefined;
}

async function titleOf(folder: string, draft: Draft): Promise<string | undefined> {
  const id = documentId(fullName(draft));
  const bytes = await readFile(join(folder, `${id.slug}.txt`));
  return readText(decode(id, 'text', bytes.subarray(0, FRONT_BYTES))).front.title;
}

/** A folder that cannot be read is a failure, not an absence. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}
