import { renameSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { claim } from '../../src/cli/lock';
import { nodeProblem, systemProblem } from '../../src/cli/minimum-versions';
import { MCP, ownerOf, PREFETCH, run, temporaryFolder } from './support';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

it('takes the versions of Node that `engines` names', () => {
  const versions = ['18.20.8', '20.9.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter((version) => !nodeProblem(version))).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

it.each([MCP, PREFETCH])('%s says one line on an old Node', async (command) => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  expect(await run(process.execPath, ['--import', pretend, command, '--version'])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^rfcxml-\w+: This is Node 20\.9\.0 .* 20\.19.*\n$/),
  });
});

it.each([
  ['linux', '2.31', 'has 2.31'],
  ['linux', '2.4', 'has 2.4'],
  ['linux', '', 'has no glibc'],
  ['linux', '2.35', undefined],
  ['darwin', '22.5.0', 'macOS 13.5'],
  ['darwin', '22.6.0', undefined],
  ['win32', '10.0.19045', undefined],
])('workerd on %s %j: %s', (platform, version, words) => {
  expect(systemProblem(platform, version)).toEqual(words && expect.stringContaining(words));
});

it('writes the lock although Windows refuses the rename for a moment', async () => {
  const [cacheDir, owner] = [temporaryFolder(), { pid: process.pid, since: 0, token: 'token' }];
  const writeLock = await claim(cacheDir, owner);
  renameSync.mockImplementationOnce(() => {
    throw new Error('EPERM: operation not permitted, rename');
  });
  writeLock({ ...owner, port: 1 });
  expect(ownerOf(cacheDir).port).toBe(1);
});
