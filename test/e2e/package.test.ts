import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { FIRST_RULE, firstRule, overStdio, run, temporaryFolder } from './support';

it("works when installed from npm pack's tarball, outside the checkout", { timeout: 600_000 }, async () => {
  const folder = temporaryFolder();
  expect((await run('npm', ['pack', '--pack-destination', folder])).code).toBe(0);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  expect(
    await run('npm', ['install', '--prefer-offline', '--no-audit', `./${tarball}`], { cwd: folder }),
  ).toMatchObject({ code: 0 });

  const bin = (name) => join(folder, 'node_modules/.bin', name);
  for (const name of ['rfcxml-mcp', 'rfcxml-prefetch']) {
    expect((await run(bin(name), ['--version'])).stdout).toBe(`${version}\n`);
    expect((await run(bin(name), ['--help'])).stdout).toContain('--cache-dir');
  }
  const { client } = await overStdio(join(folder, 'cache'), bin('rfcxml-mcp'));
  expect(await firstRule(client)).toBe(FIRST_RULE);
});
