import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startServer } from '../../scripts/support/server';
import { lineHash } from '../../src/cli/check/sarif';
import { MCP, onLoopback, run, SAMPLES, temporaryFolder } from './support';

const HELLO = 'A client MUST send a HELLO frame before any command.';
const LABEL = 'const LABEL = "RFC 99000 Section 2";';
const SITE = 'https://www.rfc-editor.org/rfc';

// One running server owns the cache directory, so each check attaches to it.
const cacheDir = mkdtempSync(join(tmpdir(), 'rfcxml-check-'));
// The samples are two versions of a protocol, which --fix does not cross. Here they are one.
const mirror = mkdtempSync(join(tmpdir(), 'rfcxml-mirror-'));
let server;
beforeAll(async () => {
  for (const name of readdirSync(SAMPLES))
    writeFileSync(join(mirror, name), readFileSync(join(SAMPLES, name), 'utf8').replace(', Version 2', ''));
  server = await startServer({ flags: ['--mirror', mirror], cacheDir });
});
afterAll(async () => {
  await server.stop();
  for (const folder of [cacheDir, mirror]) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

function tree(files) {
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return {
    cwd,
    check: (...args) =>
      run(process.execPath, [MCP, 'check', '--cache-dir', cacheDir, '--mirror', mirror, ...args], { cwd }),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

it('prints path:line: message, and exits by what is wrong', async () => {
  const { check } = tree({
    'right.c': `/* RFC 99001 §3.1: "${HELLO}" */`,
    'old.py': '# RFC 99000',
    'wrong.md': `\nRFC 99001 §3.1: "${HELLO.replace('MUST', 'MAY')}"\nRFC 99001 §9\nRFC 98765`,
  });
  expect(await check('right.c')).toEqual({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/RFC 99001: .*Lantern.* \(right\.c:1\)\n.*1 checked, 0 wrong/),
  });
  expect(await check('old.py')).toMatchObject({
    code: 0,
    stdout: 'old.py:1: warning: RFC 99000 is obsolete: see RFC 99001. [obsolete]\n',
  });
  expect((await check('old.py', '--strict')).code).toBe(1);
  const { code, stdout } = await check('wrong.md');
  expect(code).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(
      /^wrong\.md:2: error: .*"client MAY send" where the RFC has "client MUST send".*\[misquoted\]$/,
    ),
    expect.stringMatching(/^wrong\.md:3: error: RFC 99001 has no section 9/),
    'wrong.md:4: error: There is no RFC 98765. [no_such_rfc]',
  ]);
});

it('exits with 2 when it cannot run', async () => {
  const { cwd, check } = tree({ 'a.c': '// RFC 99001 §2' });
  for (const [args, cause] of [
    [['missing.c'], 'neither a file nor a folder'],
    [['--format', 'xml'], 'give one of text, json'],
    [['--colour'], 'Unknown option'],
    [['--coverage', '98765'], 'no published RFC'],
  ])
    expect(await check(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  const down = await onLoopback((_, response) => response.writeHead(500).end());
  const args = [MCP, 'check', '--cache-dir', temporaryFolder(), '--upstream', down];
  expect(await run(process.execPath, args, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('The citations of RFC 99001 were not checked'),
  });
});

it('walks as git does', async () => {
  const cites = 'RFC 99002';
  const { cwd, check } = tree({
    '.git/info/exclude': 'private.c',
    '.git/COMMIT_EDITMSG': cites,
    '.gitignore': '\uFEFF*.log\r\nbuild/\r\n/src/made.c',
    '.rfcxmlignore': 'CHANGES',
    'src/.gitignore': '!kept.log',
    'picture.png': `\0${cites}`,
    ...Object.fromEntries(
      [
        '.hidden',
        'CHANGES',
        'private.c',
        'a.log',
        'build/a.c',
        'src/a.c',
        'src/made.c',
        'src/b.log',
        'src/kept.log',
      ].map((name) => [name, cites]),
    ),
  });
  symlinkSync('..', join(cwd, 'src/loop'));
  const read = async (...paths) =>
    JSON.parse((await check('--format', 'json', ...paths)).stdout).citations.map(({ path }) => path);
  expect(await read()).toEqual(['.hidden', 'src/a.c', 'src/kept.log']);
  expect(await read('src', 'src/a.c', 'a.log', 'build')).toEqual([
    'src/a.c',
    'src/kept.log',
    'a.log',
    'build/a.c',
  ]);
});

it('writes JSON, SARIF and annotations, in which an odd name stays a name', async () => {
  const { check } = tree({ 'a b,c:%\n.c': '\n// RFC 99001 §9' });
  const output = async (format) => (await check('--format', format)).stdout;
  expect(JSON.parse(await output('json')).citations).toMatchObject([
    { path: 'a b,c:%\n.c', line: 2, rfc: 99001, section: '9', verdict: 'no_such_section' },
  ]);
  const physicalLocation = { artifactLocation: { uri: 'a%20b%2Cc%3A%25%0A.c' }, region: { startLine: 2 } };
  expect(JSON.parse(await output('sarif'))).toMatchObject({
    version: '2.1.0',
    runs: [{ results: [{ ruleId: 'no_such_section', level: 'error', locations: [{ physicalLocation }] }] }],
  });
  expect(await output('github')).toMatch(
    /^::error file=a b%2Cc%3A%25%0A\.c,line=2,title=no_such_section::a b,c:%25%0A\.c:2: RFC.*\n$/,
  );
});

it('--fix rewrites numbers and anchors alone, and a second run changes nothing', async () => {
  const fixable = (rfc, section) => [
    `\uFEFF// RFC ${rfc}, Section ${section}: "${HELLO}"\r\n`,
    `\r\n// [RFC ${rfc} §${section}](${SITE}/rfc${rfc}#section-${section})  \n`,
    `\t// é :rfc:\`${rfc}#section-${section}\``,
  ];
  const kept = [
    '// RFC 99000',
    '// RFC 99000 §3: "A server MUST blink twice before it goes dark."',
    '// RFC 99000 §2 rfcxml-ignore',
    '// RFC 99000, Sections 2 and 3',
    '// RFC 99000 §2, unlike RFC 99001',
    `// As RFC 99000 has it:\n// ${SITE}/rfc99000#section-2`,
    `[Section 2](${SITE}/rfc99000#section-2)`,
    'def test_rfc99000_section_2():',
    `[RFC99000], Section 2\n\n[RFC99000]: ${SITE}/rfc99000`,
  ].join('\n\n');
  const latin1 = Buffer.from('// café: RFC 99000, Section 2', 'latin1');
  const { cwd, check, read } = tree({
    'a.js': fixable(99000, '2').join(''),
    'kept.md': kept,
    'latin1.c': latin1,
    'label.js': LABEL,
    'locked.c': '// RFC 99000 §2',
  });
  chmodSync(join(cwd, 'locked.c'), 0o444);
  chmodSync(join(cwd, 'a.js'), 0o755);

  const first = await check('--fix');
  expect(first.stdout).toContain('a.js:1: note: Rewrote RFC 99000 §2 as RFC 99001 §3.1.');
  expect(first.stderr).toContain('latin1.c is not rewritten: it is not UTF-8');
  expect(first.stderr).toContain('locked.c is not rewritten: it is read-only');
  expect([read('a.js'), read('kept.md')]).toEqual([fixable(99001, '3.1').join(''), kept]);
  expect(read('label.js')).toBe(LABEL);
  expect(first.stdout).toContain('label.js:1: warning: RFC 99000 §2 is obsolete: see RFC 99001 §3.1.');
  expect(readFileSync(join(cwd, 'latin1.c'))).toEqual(latin1);
  const { mode, ino } = statSync(join(cwd, 'a.js'));
  expect(mode & 0o777).toBe(0o755);

  expect((await check('--fix')).stdout).not.toContain('Rewrote');
  expect(statSync(join(cwd, 'a.js')).ino).toBe(ino);
  expect(readdirSync(cwd)).toHaveLength(5);
  expect((await check('a.js', '--strict')).code).toBe(0);
});

it('--coverage lists the requirements that are quoted, and takes a todo for none', async () => {
  const { check } = tree({
    'a.rs': `//= ${SITE}/rfc99000#section-2\n//= type=test\n//# A client MUST send a HELLO frame\n//# before any command.\n
//= ${SITE}/rfc99000#section-3\n//= type=TODO\n//# A client MUST NOT send a brightness above 100.`,
  });
  const { coverage } = JSON.parse((await check('--coverage', 'RFC 99000', '--format', 'json')).stdout);
  expect(coverage.quoted).toEqual([
    { id: 'R-2-1', level: 'MUST', text: HELLO, quotedAt: [{ path: 'a.rs', line: 1, type: 'test' }] },
  ]);
  expect(coverage.unquoted.map(({ id, quotedAt }) => [id, quotedAt[0]?.type])).toEqual([
    ['R-2-2', undefined],
    ['R-3-1', 'todo'],
    ['R-3-2', undefined],
  ]);
  expect((await check('--coverage', '99000')).stdout).toContain('RFC 99000: 1 of 4 requirements are quoted.');
});

it('takes a folder that an inner .gitignore brings back, under the other outer rules', async () => {
  const names = ['build/a.c', 'src/build/a.c', 'src/build/a.log', 'src/build/deep/a.c', 'lib/build/a.c'];
  const { check } = tree({
    '.git/HEAD': '',
    '.gitignore': 'build/\n*.log',
    'src/.gitignore': '!build/',
    ...Object.fromEntries(names.map((name) => [name, '// RFC 99002'])),
  });
  for (const path of ['.', 'src/build']) {
    const { citations } = JSON.parse((await check('--format', 'json', path)).stdout);
    expect(citations.map(({ path }) => path)).toEqual(['src/build/a.c', 'src/build/deep/a.c']);
  }
});

it('holds .rfcxmlignore against the files that pre-commit names', async () => {
  const { check } = tree({
    '.rfcxmlignore': 'vendor/',
    'vendor/lib/a.c': '// RFC 98765',
    'a.c': '// RFC 99001',
  });
  expect(await check('vendor/lib/a.c', 'a.c')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/vendor.*left out[^]*1 checked/),
  });
});

it('goes on past a file that it cannot read, and then exits with 2', async () => {
  const { cwd, check } = tree({ 'z.c': '// RFC 98765' });
  // Not even root can open this one by the name that Node lists.
  writeFileSync(Buffer.from(join(cwd, 'café.c'), 'latin1'), '');
  expect(await check()).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('z.c:1: error'),
    stderr: expect.stringMatching(/caf.\.c" is left out/),
  });
});

it('is not failed by a draft that the mirror lacks', async () => {
  expect(await tree({ 'a.c': '// draft-ietf-lamp-wicks-03 §2' }).check()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('draft-ietf-lamp-wicks-03 were not checked'),
  });
});

it('--fix removes what a killed run left, and no other file', async () => {
  const old = '// RFC 99000 §2';
  const { cwd, check } = tree({ 'a.c': old, 'a.c.3141592653': '// RFC 99001 §3.1', 'a.c.20240101': old });
  await check('--fix');
  expect(readdirSync(cwd)).toEqual(['a.c', 'a.c.20240101']);
});

it("writes SARIF with GitHub's required fields, and paths from the repository's root", async () => {
  const line = `// RFC 99001 §3.1 says "${HELLO.replace('HELLO', '{0} [A1](2)')}"`;
  const { cwd } = tree({ '.git/HEAD': '', 'src/a.c': `${line}\n` });
  const args = [MCP, 'check', '--cache-dir', cacheDir, '--format', 'sarif', join(cwd, 'src/a.c')];
  const [{ tool, results }] = JSON.parse(
    (await run(process.execPath, args, { cwd: join(cwd, 'src') })).stdout,
  ).runs;
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toEqual({
      id: expect.any(String),
      shortDescription: text,
      fullDescription: text,
      help: text,
    });
  const region = { startLine: 1, startColumn: 1, endLine: 1, endColumn: line.length + 1 };
  expect(results).toMatchObject([
    {
      message: { text: expect.stringContaining('{{0}} \\[A1\\](2)') },
      locations: [{ physicalLocation: { artifactLocation: { uri: 'src/a.c' }, region } }],
      partialFingerprints: { primaryLocationLineHash: `${lineHash([line, ''], 1)}:1` },
    },
  ]);
  // What github/codeql-action computes for these lines.
  expect([1, 4].map((at) => lineHash([' a', 'b', '  \t\tc', ' d'], at))).toEqual([
    '271789c17abda88f',
    'a23a3dc5e078b07b',
  ]);
});

it("runs as the GitHub Action's script, whose inputs stay text", async () => {
  const script = readFileSync('action.yml', 'utf8').split('run: |\n')[1];
  const { cwd, read } = tree({
    'my $(src)/a.c': '// RFC 99000',
    '--fix': '// RFC 99001',
    'other.c': '// RFC 98765',
  });
  const action = (inputs) => {
    const env = { ...process.env, GITHUB_ACTION_PATH: resolve(), RFCXML_CACHE_DIR: cacheDir, ...inputs };
    return run('bash', ['-eo', 'pipefail', '-c', script], {
      cwd,
      env: { PATHS: 'my $(src)\n--fix\n', ...env },
    });
  };
  expect(await action({})).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^::warning file=my \$\(src\)\/a\.c,.*\n$/),
  });
  expect((await action({ STRICT: 'true', SARIF_FILE: 'out/rfc.sarif' })).code).toBe(1);
  expect(JSON.parse(read('out/rfc.sarif')).runs[0].results).toMatchObject([
    { ruleId: 'obsolete', level: 'error' },
  ]);
  expect((await action({ STRICT: 'yes' })).code).toBe(2);
});
