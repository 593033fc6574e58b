/** The official conformance scenarios that apply to an ordinary server, and one call through the MCP Inspector. */
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { usageError } from '../support/corpus';
import { startServer } from '../support/server';

const TOOLS = '.ci/conformance/node_modules/.bin';
const SCENARIOS = [
  ...[
    'server-initialize',
    'ping',
    'tools-list',
    'resources-list',
    'prompts-list',
    'server-session-lifecycle',
  ],
  ...[
    'http-header-validation',
    'dns-rebinding-protection',
    'caching',
    'sep-2164-resource-not-found',
    'server-stateless',
  ],
];
/** These call tools that only the suite's own reference server has. */
const NEED_DIAGNOSTIC_TOOLS = new Set([
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
]);

interface Check {
  id: string;
  status: 'SUCCESS' | 'FAILURE' | 'WARNING' | 'SKIPPED' | 'INFO';
  errorMessage?: string;
}

const node = process.env.NODE22 ?? process.execPath;
if (!existsSync(TOOLS))
  usageError('Install the tools first: npm ci --ignore-scripts --prefix .ci/conformance');
const scratch = mkdtempSync(join(tmpdir(), 'rfcxml-conformance-'));

/** Its output, whatever its exit code. The Inspector keeps its settings under HOME. */
function run(tool: string, args: string[]): Promise<string> {
  const env = { ...process.env, HOME: scratch, PATH: dirname(node) + delimiter + process.env.PATH };
  return new Promise((resolve) =>
    execFile(node, [join(TOOLS, tool), ...args], { env }, (_, stdout, stderr) => resolve(stdout + stderr)),
  );
}

async function passes(url: string, scenario: string): Promise<boolean> {
  const folder = join(scratch, scenario);
  const output = await run('conformance', [
    'server',
    '--url',
    url,
    '--scenario',
    scenario,
    '--output-dir',
    folder,
  ]);
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const checks = files
    .filter((name) => name.endsWith('checks.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')) as Check[]);
  const passed = checks.filter(({ status }) => status === 'SUCCESS');
  const failed = checks.filter(({ id, status }) => status === 'FAILURE' && !NEED_DIAGNOSTIC_TOOLS.has(id));
  console.log(`${scenario}: ${passed.length} passed, ${failed.length} failed`);
  for (const { id, errorMessage } of failed) console.log(`  ${id}: ${errorMessage}`);
  if (checks.length === 0) console.log(output);
  return passed.length > 0 && failed.length === 0;
}

async function inspectorAnswers(url: string): Promise<boolean> {
  const call = [
    '--method',
    'tools/call',
    '--tool-name',
    'get_requirements',
    '--tool-arg',
    'rfc=99001',
    'section=3.1',
  ];
  const output = await run('mcp-inspector', ['--cli', url, ...call]);
  const isRight = output.includes('A server MUST NOT reuse a wick token.');
  console.log(isRight ? 'The Inspector got the right answer.' : `The Inspector got:\n${output}`);
  return isRight;
}

const server = await startServer({ flags: ['--mirror', 'samples'] });
try {
  const results = [await inspectorAnswers(`${server.url}/mcp`)];
  for (const scenario of SCENARIOS) results.push(await passes(`${server.url}/mcp`, scenario));
  process.exitCode = results.every(Boolean) ? 0 : 1;
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true });
}
