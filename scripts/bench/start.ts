/** Times the stdio command from its launch to each of its first answers, on a new cache directory and on a used one. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { readArguments, wholeNumber } from '../support/corpus';
import { percentile } from '../support/timing';

const { values } = readArguments('npm run bench start -- [--runs N] [--command FILE]', {
  runs: { type: 'string', default: '7' },
  command: { type: 'string', default: 'dist/rfcxml-mcp.js' },
});

const INITIALIZE = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1' },
};
const STATELESS = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};

/** The opening, the list of tools, and a call. */
function conversation(isStateless: boolean): object[] {
  const params = isStateless ? { _meta: STATELESS } : {};
  return [
    isStateless ? { method: 'server/discover', params } : { method: 'initialize', params: INITIALIZE },
    { method: 'tools/list', params },
    { method: 'tools/call', params: { ...params, name: 'get_requirements', arguments: { rfc: 99001 } } },
  ].map((request, id) => ({ jsonrpc: '2.0', id, ...request }));
}

async function timeLaunch(cacheDir: string, requests: object[]): Promise<number[]> {
  const started = performance.now();
  const child = spawn(process.execPath, [values.command, '--cache-dir', cacheDir, '--mirror', 'samples'], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const times: number[] = [];
  for (const request of requests) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value: line } = (await replies.next()) as { value?: string };
    if (!line?.includes('"result"') || line.includes('"isError":true'))
      throw new Error(`The answer was ${line}`);
    times.push(performance.now() - started);
  }
  child.stdin.end();
  await once(child, 'exit');
  return times;
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}. Milliseconds since the launch: median (slowest).\n`,
);
console.log('| Protocol | Cache directory | Opening | `tools/list` | First call |\n|---|---|---|---|---|');
for (const protocol of ['2025', '2026']) {
  const requests = conversation(protocol === '2026');
  const runs: Record<string, number[][]> = { new: [], used: [] };
  for (let left = wholeNumber('--runs', values.runs, 1); left > 0; left--) {
    const cacheDir = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));
    for (const times of Object.values(runs)) times.push(await timeLaunch(cacheDir, requests));
    rmSync(cacheDir, { recursive: true, maxRetries: 5 });
  }
  for (const [state, times] of Object.entries(runs)) {
    const cells = requests.map((_, step) => {
      const column = times.map((run) => run[step] ?? NaN);
      return `${percentile(column, 0.5).toFixed(0)} (${Math.max(...column).toFixed(0)})`;
    });
    console.log(`| ${protocol} | ${state} | ${cells.join(' | ')} |`);
  }
}
