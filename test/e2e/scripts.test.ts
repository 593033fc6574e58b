import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { run, temporaryFolder } from './support';

/** These read the samples, or measure nothing. */
const NEED_NO_CORPUS = [
  'eval screenshots',
  'eval conformance',
  'eval examples',
  'bench start',
  'bench worker-start',
];

const scripts = ['eval', 'bench']
  .flatMap((kind) =>
    readdirSync(`scripts/${kind}`).flatMap((file) =>
      file.endsWith('.ts') ? `${kind} ${file.slice(0, -3)}` : [],
    ),
  )
  .filter((script) => !NEED_NO_CORPUS.includes(script));

const tsx = (args, corpus) =>
  run(process.execPath, ['--import', 'tsx', ...args], { env: { ...process.env, RFC_CORPUS: corpus } });
const NOTHING = { code: 2, stderr: expect.stringContaining('Nothing was measured') };

describe('a measuring script', () => {
  it.each(scripts)('%s fails on a folder with no RFC', async (script) => {
    const flags = ['eval search', 'bench tasks'].includes(script) ? ['--cache-dir', temporaryFolder()] : [];
    expect(await tsx(['scripts/run.ts', ...script.split(' '), ...flags], temporaryFolder())).toMatchObject(
      NOTHING,
    );
  });

  it('accuracy fails without a corpus', async () => {
    expect(await tsx(['scripts/accuracy.ts'], '')).toMatchObject(NOTHING);
  });

  it('gets the flags that follow its name', async () => {
    const { stderr } = await run('npm', ['run', 'bench', 'start', '--', '--runs', '0']);
    expect(stderr).toContain('--runs takes a whole number from 1, not "0"');
  });
});
