/**
 * Times `rfcxml-mcp check`, from its start to its end, on a made-up tree and on one ten times as large.
 * Every tenth file cites a requirement; half of those quote it, and one quotation in ten is spoiled.
 *
 *   npm run bench check -- [FOLDER] [--files 10000]
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defaultRules } from '../../src/rfc/document/document';
import { corpusFolder, loadRfc, readArguments, wholeNumber } from '../support/corpus';

const RFCS = [
  2616, 3261, 4861, 5246, 5280, 5321, 6265, 6455, 6749, 7230, 7231, 7540, 9000, 9110, 9111, 9112, 9114,
];
const FILES_IN_A_FOLDER = 100;
const CODE = 'export function size(frame) {\n  return frame.length + 9110; // the header\n}\n'.repeat(30);
/** A prime, so that the rules are drawn from all the RFCs and none again before each was. */
const STRIDE = 7919;

const { values, positionals } = readArguments('npm run bench check -- [FOLDER] [--files 10000]', {
  files: { type: 'string', default: '10000' },
});
const mirror = corpusFolder(positionals[0]);
const rules = RFCS.flatMap((rfc) => {
  const document = loadRfc(mirror, rfc);
  return defaultRules(document).map(({ text, sectionIndex }) => ({
    cited: `RFC ${rfc}, Section ${document.sections[sectionIndex]?.number ?? 1}`,
    text,
  }));
});

function comment(count: number): string {
  const { cited, text } = rules[(count * STRIDE) % rules.length] ?? { cited: '', text: '' };
  if (count % 2 === 1) return `// See ${cited}.\n`;
  return `// ${cited}:\n// > ${count % 20 === 0 ? text.replace(' ', ' never ') : text}\n`;
}

function writeTree(root: string, files: number): void {
  for (let file = 0; file < files; file++) {
    const folder = join(root, String(Math.floor(file / FILES_IN_A_FOLDER)));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${file}.js`), (file % 10 === 0 ? comment(file / 10) : '') + CODE);
  }
  writeFileSync(join(root, '.gitignore'), 'node_modules/\n*.log\n');
}

const scratch = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));

function time(name: string, tree: string): number {
  const args = [
    'dist/rfcxml-mcp.js',
    'check',
    tree,
    '--mirror',
    mirror,
    '--cache-dir',
    join(scratch, 'cache'),
  ];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 1) throw new Error(`The check should have found the spoiled quotations:\n${stderr}`);
  console.log(`${name}: ${seconds.toFixed(1)} s. ${stderr.trim().split('\n').at(-1)}`);
  return seconds;
}

try {
  const files = wholeNumber('--files', values.files, 1);
  const [small, large] = [join(scratch, 'small'), join(scratch, 'large')];
  writeTree(small, files);
  writeTree(large, files * 10);
  time(`${files} files, empty store`, small);
  const once = time(`${files} files, warm store`, small);
  const tenfold = time(`${files * 10} files, warm store`, large);
  console.log(`Ten times the files take ${(tenfold / once).toFixed(1)} times as long.`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
