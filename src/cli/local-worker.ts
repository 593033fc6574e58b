/** The deployed Worker's own bundle in workerd, with its stores in the cache directory. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Miniflare, type Request, Response, type WorkerOptions } from 'miniflare';
import { folderService, NO_REUSE } from './folder-service';
import type { RuntimeOptions } from './options';
import { proxyService } from './proxy-service';

/** The build writes both beside this file; it takes bindings.json from wrangler.toml. */
function built(name: string): string {
  return fileURLToPath(new URL(name, import.meta.url));
}

export function createLocalWorker(
  { cacheDir, upstream, mirror }: RuntimeOptions,
  token: string,
  findProblem: (failure: string) => Promise<string | undefined>,
): Miniflare {
  const {
    ratelimits,
    bindings = {},
    ...fromWrangler
  } = JSON.parse(readFileSync(built('bindings.json'), 'utf8')) as Partial<WorkerOptions>;
  const hasInherited = ['xml', 'text'].some((folder) => existsSync(join(cacheDir, folder)));
  return new Miniflare({
    ...fromWrangler,
    name: 'rfcxml-mcp',
    modules: [{ type: 'ESModule', path: built('worker.js') }],
    modulesRoot: built('.'),
    host: '127.0.0.1',
    port: 0,
    // Miniflare's own port leads through a Worker of its own, which takes longer than most answers.
    unsafeDirectSockets: [{ host: '127.0.0.1', port: 0 }],
    // Miniflare would otherwise download its sample of request.cf.
    cf: false,
    defaultPersistRoot: join(cacheDir, 'store'),
    bindings: {
      // A variable of the environment overrides the one of the same name in wrangler.toml.
      ...Object.fromEntries(
        Object.entries(bindings).map(([name, value]) => [name, process.env[name] ?? value]),
      ),
      ADMIN_TOKEN: token,
      RFCXML_LOCAL: 'true',
      ...(upstream && { RFCXML_UPSTREAM: upstream }),
      // One folder needs no race.
      ...(mirror && { RFCXML_MIRROR: 'true', FILE_HOSTS: 'www.rfc-editor.org' }),
    },
    serviceBindings: {
      CACHE_DIRECTORY: async (request: Request) =>
        new Response(await findProblem(await request.text()), { headers: NO_REUSE }),
      ...(hasInherited && { INHERITED_FILES: folderService(cacheDir) }),
    },
    outboundService: mirror ? folderService(mirror) : proxyService(),
    // The command chooses where the log goes. Standard error is kept for what the user has to read.
    handleRuntimeStdio: (...logs: Readable[]) => {
      for (const log of logs) log.pipe(process.stdout, { end: false });
    },
  });
}
