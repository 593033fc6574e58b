/** Runs the measuring scripts on fixed draws, and fails if a measure is below its floor. See docs/accuracy.md. */
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { holdsAllFloors, type Tally } from './accuracy/tally';
import { corpusFolder } from './support/corpus';

const tallies: Tally[] = [];

/** Gathers what the script records. Its own report is shown only if it fails. */
async function measure(script: string, ...args: string[]): Promise<void> {
  console.log(`Measuring: ${[script, ...args].join(' ')}`);
  const child = fork(`scripts/eval/${script}.ts`, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  child.on('message', (tally: Tally) => tallies.push(tally));
  const [report, [code]] = await Promise.all([text(child.stdout!), once(child, 'close')]);
  if (code === 0) return;
  console.log(`${report}FAIL ${script} did not end well`);
  process.exitCode = 1;
}

/** The whole series takes too long to index, so the store has the index, and the text of the cases' RFCs alone. */
async function measureSearch(folder: string): Promise<void> {
  const rfcs = readFileSync('test/cases/search.jsonl', 'utf8')
    .trim()
    .split('\n')
    .flatMap((line) => (JSON.parse(line) as { rfcs: number[] }).rfcs);
  const cacheDir = mkdtempSync(join(tmpdir(), 'rfcxml-accuracy-'));
  try {
    const flags = ['--cache-dir', cacheDir, '--mirror', folder, ...rfcs.map((rfc) => `--rfc=${rfc}`)];
    execFileSync(process.execPath, ['dist/rfcxml-prefetch.js', ...flags], { stdio: 'pipe' });
    await measure('search', '--cache-dir', cacheDir);
  } finally {
    rmSync(cacheDir, { recursive: true, force: true });
  }
}

const folder = corpusFolder(process.argv[2]);
process.env.RFC_CORPUS = folder;
await measure('audit', '--sample', '1000', '--seed', '2');
await measure('integrity', '--seed', '2');
await measure('roles');
await measure('retrieval');
await measure('statements', '--sample', '30');
await measure('updates');
await measure('moves');
await measure('layouts', '--cases');
await measure('citations', '--sample', '40');
await measureSearch(folder);
const hasRegistries = existsSync(join(folder, 'iana'));
if (hasRegistries) await measure('registries', '--held-out');
else console.log('Skipped: the registries, since the folder has no iana/.');
if (!holdsAllFloors(tallies, hasRegistries ? undefined : 'registries')) process.exitCode = 1;
console.log(process.exitCode ? 'Failed.' : `Passed: ${tallies.length} measures.`);
