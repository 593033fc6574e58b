/** The CPU time that workerd needs to compile the Worker and run its global scope, beyond that for an empty Worker. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { percentile } from '../support/timing';

const RUNS = 9;
const { compatibilityDate, compatibilityFlags } = JSON.parse(
  readFileSync('dist/bindings.json', 'utf8'),
) as Record<string, unknown>;
const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [(name = "main", worker = (
  modules = [(name = "worker.js", esModule = embed "worker.js")],
  compatibilityDate = ${JSON.stringify(compatibilityDate)}, compatibilityFlags = ${JSON.stringify(compatibilityFlags)}
))]);`;

/** `workerd test` starts the Worker, finds no test in it, and ends. Node cannot tell a child's CPU time, but bash can. */
function startTime(script: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));
  writeFileSync(join(folder, 'config.capnp'), CONFIG);
  writeFileSync(join(folder, 'worker.js'), script);
  const times = Array.from({ length: RUNS }, () => {
    const args = ['-c', 'time node_modules/workerd/bin/workerd test "$0"', join(folder, 'config.capnp')];
    const { stderr } = spawnSync('bash', args, {
      encoding: 'utf8',
      env: { ...process.env, TIMEFORMAT: 'CPU %U %S' },
    });
    const [, user, system] = /No tests found[^]*CPU (\S+) (\S+)/.exec(stderr) ?? [];
    if (!user) throw new Error(`The Worker did not start: ${stderr}`);
    return 1000 * (Number(user) + Number(system));
  });
  rmSync(folder, { recursive: true });
  return percentile(times, 0.5);
}

const ms = startTime(readFileSync('dist/worker.js', 'utf8')) - startTime('export default { fetch() {} };');
console.log(`${cpus()[0]?.model}: ${ms.toFixed(0)} ms of CPU, the median of ${RUNS} starts.`);
