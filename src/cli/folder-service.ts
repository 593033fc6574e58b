/** Answers the Worker's requests for upstream files from a folder. */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Request, Response } from 'miniflare';
import { splitDraftName } from '../rfc/document/draft';
import { isRegistryId } from '../rfc/registries/registry';
import { draftList, draftRecord, ignoreMissing } from './folder-drafts';

// Only these names are served, so no request can reach another file.
const FILE_NAME = /\/(rfc\d{1,5}\.(?:xml|txt|json)|rfc-index\.(?:xml|txt)|errata\.json)$/;
const DRAFT_FILE = /^\/archive\/id\/([^/]+)\.txt$/;
const DRAFT_RECORD = /^\/doc\/(draft-[^/]+)\/doc\.json$/;
const DRAFT_LIST = '/id/all_id2.txt';
const REGISTRY_FILE = /^\/assignments\/([^/]+)\/\1\.xml$/;

/** Node closes an idle connection after five seconds, and a busy workerd may not have noticed when it uses it again. */
export const NO_REUSE = { Connection: 'close' };

/** The folder is flat, as rsync makes it, or has the xml/ and text/ of the stdio rfcxml-mcp. Beside them stand drafts/ and iana/. */
export function folderService(folder: string): (request: Request) => Promise<Response> {
  return async (request) => {
    const { hostname, pathname } = new URL(request.url);
    const draft = DRAFT_RECORD.exec(pathname)?.[1];
    if (draft) return orAbsent(await draftRecord(join(folder, 'drafts'), draft));
    if (hostname === 'datatracker.ietf.org')
      return new Response('A mirror has no Datatracker', { status: 503 });
    for (const path of pathsOf(pathname).map((each) => join(folder, each))) {
      const file = await stat(path).catch(ignoreMissing);
      if (!file?.isFile()) continue;
      const headers = { ...NO_REUSE, ETag: `"${file.size}-${Math.round(file.mtimeMs)}"` };
      if (request.headers.get('If-None-Match') === headers.ETag)
        return new Response(null, { status: 304, headers });
      return new Response(await readFile(path), { headers });
    }
    return orAbsent(pathname === DRAFT_LIST ? await draftList(join(folder, 'drafts')) : undefined);
  };
}

function pathsOf(pathname: string): string[] {
  const [, name] = FILE_NAME.exec(pathname) ?? [];
  if (name) return [name, join(name.endsWith('.xml') ? 'xml' : 'text', name)];
  const [, draft = ''] = DRAFT_FILE.exec(pathname) ?? [];
  if (splitDraftName(draft)) return [join('drafts', `${draft}.txt`)];
  const [, id = ''] = REGISTRY_FILE.exec(pathname) ?? [];
  if (isRegistryId(id)) return [join('iana', id, `${id}.xml`)];
  return pathname === DRAFT_LIST ? [join('drafts', 'all_id2.txt')] : [];
}

function orAbsent(body: string | undefined): Response {
  return new Response(body ?? 'Not in the folder', {
    status: body === undefined ? 404 : 200,
    headers: NO_REUSE,
  });
}
