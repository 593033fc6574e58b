import { createCipheriv, hkdfSync } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { call } from '../../scripts/support/server';
import { textRfc } from '../support/documents';
import { describeCorpus } from '../support/read';
import { MCP, overStdio, run, temporaryFolder } from './support';

it('writes files with their imports, inside the folder, and overwrites only when forced', async () => {
  const [mirror, out, cache] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  const publish = (rfc, name, body) =>
    writeFileSync(
      join(mirror, `rfc${rfc}.txt`),
      textRfc(`1.  Module\n\n   <CODE BEGINS> file "${name}"\n${body}\n   <CODE ENDS>`).replace('20000', rfc),
    );
  publish('20001', '../lamp.yang', '   module lamp {\n     import wick { reference "RFC 20002"; }\n   }');
  publish('20002', 'wick.yang', '   module wick {\n   }');
  const code = (...flags) =>
    run(MCP, ['code', 'RFC', '20001', '--out', out, '--mirror', mirror, '--cache-dir', cache, ...flags]);

  expect(await code('--imports')).toMatchObject({ code: 0 });
  expect(readdirSync(out)).toEqual(['lamp.yang', 'wick.yang']);
  writeFileSync(join(out, 'wick.yang'), 'mine');
  expect(await code('--imports')).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(out, 'wick.yang'), 'utf8')).toBe('mine');
  await code('--imports', '--force');
  expect(readFileSync(join(out, 'wick.yang'), 'utf8')).toBe('module wick {\n}\n');

  writeFileSync(join(out, 'lamp.yang'), 'mine');
  rmSync(join(out, 'wick.yang'));
  mkdirSync(join(out, 'wick.yang'));
  expect((await code('--imports', '--force')).stderr).toContain('is a folder');
  expect(readFileSync(join(out, 'lamp.yang'), 'utf8')).toBe('mine');

  publish('20003', 'hub.yang', '   module hub {\n     import gone { reference "RFC 20009"; }\n   }');
  const lost = await run(MCP, [
    'code',
    '20003',
    '--imports',
    '--out',
    out,
    '--mirror',
    mirror,
    '--cache-dir',
    cache,
  ]);
  expect(lost).toMatchObject({ code: 1, stderr: expect.stringMatching(/gone.*could not be read.*20009/) });
});

describeCorpus("test vectors, through the tool and Node's crypto", () => {
  it('reproduce HKDF and ChaCha20', async () => {
    const { client } = await overStdio(temporaryFolder(), MCP, { RFCXML_MIRROR: process.env.RFC_CORPUS });
    const bytesIn = async (rfc, section) => {
      const { vectors } = await call(client, 'get_test_vectors', { rfc, section });
      return (name) => Buffer.from(vectors.find(({ label }) => label?.startsWith(name)).hex, 'hex');
    };
    for (const [section, hash] of [
      ['A.1', 'sha256'],
      ['A.2', 'sha256'],
      ['A.4', 'sha1'],
      ['A.5', 'sha1'],
    ]) {
      const bytes = await bytesIn(5869, section);
      const derived = hkdfSync(hash, bytes('IKM'), bytes('salt'), bytes('info'), bytes('OKM').length);
      expect(Buffer.from(derived)).toEqual(bytes('OKM'));
    }
    const bytes = await bytesIn(8439, '2.8.2');
    const nonce = Buffer.concat([bytes('32-bit fixed-common part'), bytes('IV')]);
    const cipher = createCipheriv('chacha20-poly1305', bytes('Key'), nonce, { authTagLength: 16 });
    cipher.setAAD(bytes('AAD'));
    expect(Buffer.concat([cipher.update(bytes('Plaintext')), cipher.final()])).toEqual(bytes('Ciphertext'));
    expect(cipher.getAuthTag()).toEqual(bytes('Tag'));
  });
});
