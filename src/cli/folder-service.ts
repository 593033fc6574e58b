/** Answers the Worker's requests for upstream files from a folder. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { type Request, Response } from 'miniflare';

// Only these names are served, so no request can reach another file.
const FILE_NAME = /\/(rfc\d{1,5}\.(?:xml|txt|json)|rfc-index\.(?:xml|txt)|errata\.json)$/;

/** Node closes an idle connection after five seconds, and a busy workerd may not have noticed when it uses it again. */
const NO_REUSE = { Connection: 'close' };

/** The folder is flat, as rsync makes it, or has the xml/ and text/ of the stdio rfcxml-mcp. */
export function folderService(folder: string): (request: Request) => Promise<Response> {
  return async (request) => {
    const { hostname, pathname } = new URL(request.url);
    if (hostname === 'datatracker.ietf.org')
      return new Response('A mirror has no Datatracker', { status: 503 });
    const name = FILE_NAME.exec(pathname)?.[1];
    const paths = name
      ? [join(folder, name), join(folder, name.endsWith('.xml') ? 'xml' : 'text', name)]
      : [];
    for (const path of paths) {
      const file = await stat(path).catch(ignoreMissing);
      if (!file?.isFile()) continue;
      const headers = { ...NO_REUSE, ETag: `"${file.size}-${Math.round(file.mtimeMs)}"` };
      if (request.headers.get('If-None-Match') === headers.ETag)
        return new Response(null, { status: 304, headers });
      return new Response(createReadStream(path), { headers });
    }
    return new Response('Not in the folder', { status: 404, headers: NO_REUSE });
  };
}

/** A folder that cannot be read is a failure, not an absence. */
function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}
