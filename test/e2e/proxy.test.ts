import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect as connectSocket } from 'node:net';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connect } from '../../scripts/support/server';
import { FIRST_RULE, firstRule, SAMPLES, sampleUpstream, serving, temporaryFolder } from './support';

/** On this machine, but none of the three names that never go through a proxy. */
const FAR = '127.0.0.2';

async function listen(server, host) {
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** The samples over TLS and compressed, as the RFC Editor sends its files. */
async function secureUpstream() {
  const [key, cert] = ['key', 'cert'].map((name) => join(temporaryFolder(), name));
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=upstream -addext subjectAltName=IP:${FAR}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const server = createTlsServer(
    { key: readFileSync(key), cert: readFileSync(cert) },
    ({ url }, response) => {
      const path = join(SAMPLES, basename(url));
      if (!existsSync(path)) return response.writeHead(404).end();
      response.setHeader('Content-Encoding', 'gzip').end(gzipSync(readFileSync(path)));
    },
  );
  return { port: await listen(server, FAR), cert };
}

describe('HTTPS_PROXY', () => {
  it('carries the requests to the upstream, and is named when it refuses', async () => {
    const { port, cert } = await secureUpstream();
    const tunnels = new Set();
    let isOpen = false;
    const proxy = createServer().on('connect', ({ url, headers }, socket) => {
      tunnels.add(`${url} ${atob(headers['proxy-authorization'].split(' ')[1])}`);
      socket.on('error', () => undefined);
      if (!isOpen) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connectSocket(port, FAR).on('error', () => socket.destroy())).pipe(socket);
    });
    const { url } = await serving({
      flags: ['--upstream', `https://${FAR}:${port}`],
      env: {
        HTTPS_PROXY: `roe:secret@127.0.0.1:${await listen(proxy, '127.0.0.1')}`,
        NODE_EXTRA_CA_CERTS: cert,
      },
    });
    const client = await connect(url);
    await expect(firstRule(client)).rejects.toThrow(/the proxy could not be used: .*403/);
    isOpen = true;
    expect(await firstRule(client)).toBe(FIRST_RULE);
    expect([...tunnels]).toEqual([`${FAR}:${port} roe:secret`]);
  });

  it('is passed by for an upstream on localhost', async () => {
    const proxy = `http://127.0.0.1:${await listen(createServer(), '127.0.0.1')}`;
    const env = { HTTPS_PROXY: proxy, http_proxy: proxy };
    const { url } = await serving({ flags: ['--upstream', await sampleUpstream()], env });
    expect(await firstRule(await connect(url))).toBe(FIRST_RULE);
  });
});
