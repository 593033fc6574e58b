/**
 * Loading the Worker into workerd module by module takes longer than most files' tests do, so the modules that tests
 * import are bundled once for the run.
 */
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import type { TestProject } from 'vitest/node';

const FOLDER = `node_modules/.cache/worker-tests-${process.pid}`;
const LIBRARIES = ['@modelcontextprotocol/client'];
/** Tests in these folders run in Node. */
const NODE_TESTS = /^(?:rfc|e2e|browser)\b/;

/** workerd loads what this matches by itself, so Vite does not transform it. */
export const BUNDLE_RULE = { type: 'ESModule' as const, include: [`**/${FOLDER}/**`] };

/** "src/platform/time", for each module of the source that a test imports. */
function importedSources(): string[] {
  return readdirSync('test', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !NODE_TESTS.test(file))
    .flatMap((file) =>
      [...readFileSync(join('test', file), 'utf8').matchAll(/from '((?:\.\.\/)+src\/[^']+)'/g)].map(
        ([, target]) => join('test', dirname(file), target),
      ),
    );
}

async function bundle(): Promise<void> {
  await build({
    entryPoints: [...new Set(['src/index', ...importedSources(), ...LIBRARIES])].map((name) => ({
      in: name.startsWith('src') ? `./${name}` : name,
      out: name,
    })),
    outdir: FOLDER,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    // A test and the Worker then share one copy of each module, with its caches.
    splitting: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:*', 'node:*'],
    sourcemap: true,
    sourcesContent: false,
  });
}

/** Vitest's global setup. */
export default async function setup(project: TestProject): Promise<() => void> {
  await bundle();
  project.onTestsRerun(bundle);
  return () => rmSync(FOLDER, { recursive: true });
}

/** Sends each import of the source, or of a bundled library, to the bundle. */
export const fromBundle: Plugin = {
  name: 'from-bundle',
  enforce: 'pre',
  resolveId: (id) => (LIBRARIES.includes(id) ? resolve(FOLDER, `${id}.mjs`) : undefined),
  load(id) {
    const name = /^(src\/.+)\.tsx?$/.exec(relative('.', id))?.[1];
    if (!name) return undefined;
    const path = JSON.stringify(resolve(FOLDER, `${name}.mjs`));
    return `export * from ${path}; export { default } from ${path};`;
  },
};
