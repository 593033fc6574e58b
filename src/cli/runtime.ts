/** A command's way to the Worker on its cache directory: the one already running there, or else its own. */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { constants } from 'node:os';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../platform/errors';
import { SECOND } from '../platform/time';
import type { HostReport } from './host';
import { liveOwner, type RuntimeOwner } from './lock';
import type { RuntimeOptions } from './options';

const POLL_MS = 100;
const TRIES = 4;

/** Where the Worker's log lines go. */
export type LogDestination = 'stdout' | 'stderr' | 'nowhere';

interface WorkerRequest {
  method?: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
  /** Sends the token that the /admin routes need. */
  isAdmin?: boolean;
}

/**
 * workerd takes 16 ready sockets at a time, and only when it has nothing else to do. With hundreds of busy
 * connections some go unread until it closes them as idle, after 5 s. So requests queue here, for a few.
 */
const CONNECTIONS = { keepAlive: true, maxSockets: 48, timeout: 2 * SECOND };

export class Runtime {
  readonly #agent = new Agent(CONNECTIONS);
  #owner?: Promise<RuntimeOwner>;
  #host?: ChildProcess;
  #isStopped = false;
  #keepsCatalogFresh = false;

  constructor(
    private readonly options: RuntimeOptions,
    private readonly logs: LogDestination,
  ) {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => void this.stop().then(() => process.exit(128 + constants.signals[signal])));
  }

  /** Attaches, or starts the Worker. */
  owner(): Promise<RuntimeOwner> {
    return (this.#owner ??= this.#attachOrStart());
  }

  /** As `owner`; each Worker that this command starts, now or later, also refreshes its catalogue in the background. */
  start(): Promise<RuntimeOwner> {
    this.#keepsCatalogFresh = true;
    return this.owner();
  }

  /** If that fails, replies say what is not known. */
  #refreshCatalog(): void {
    this.request('/admin/refresh', { method: 'POST', isAdmin: true }).then(
      (reply) => reply.resume(),
      (error: unknown) =>
        this.#isStopped || console.error(`The catalogue could not be refreshed: ${messageOf(error)}`),
    );
  }

  /** Every route is safe to repeat, so a request that was under way when its owner went is sent again. */
  async request(
    path: string,
    { method, headers, body, isAdmin }: WorkerRequest = {},
  ): Promise<IncomingMessage> {
    for (let tried = 1; ; tried++) {
      const known = this.owner();
      try {
        const { port, token } = await known;
        // With node:http, since fetch would replace the Host header that the Worker has to check.
        const sent = request({ host: '127.0.0.1', port, path, method, headers, agent: this.#agent });
        if (isAdmin) sent.setHeader('Authorization', `Bearer ${token}`);
        return await new Promise((resolve, reject) =>
          sent.on('response', resolve).on('error', reject).end(body),
        );
      } catch (error) {
        if (this.#owner === known) this.#owner = undefined;
        if (tried === TRIES || this.#isStopped) throw error;
        await sleep(POLL_MS * tried);
      }
    }
  }

  /** As `request`. An event stream has its headers before its answer, so one that breaks off is asked for again. */
  async stream(path: string, sent: WorkerRequest): Promise<{ reply: IncomingMessage; body: Readable }> {
    const reply = await this.request(path, sent);
    const again = (): Promise<IncomingMessage> => this.request(path, sent);
    async function* events(): AsyncGenerator<Buffer | string> {
      try {
        yield* reply;
      } catch {
        const second = await again();
        // The stateless protocol opens a stream only if there is progress to report.
        yield* isEventStream(second) ? second : [`event: message\ndata: ${await text(second)}\n\n`];
      }
    }
    return { reply, body: isEventStream(reply) ? Readable.from(events()) : reply };
  }

  /** Ends the Worker if it is this command's; a command that was attached to it then starts its own. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    if (!this.#host?.connected) return;
    this.#host.disconnect();
    await once(this.#host, 'exit');
  }

  async #attachOrStart(): Promise<RuntimeOwner> {
    const { cacheDir, upstream, mirror } = this.options;
    const source = upstream ?? mirror;
    mkdirSync(cacheDir, { recursive: true });
    while (!this.#isStopped) {
      const owner = (await liveOwner(cacheDir)) ?? (await this.#startHost());
      if (owner?.port) {
        if (source !== undefined && source !== owner.source) {
          throw new Error(
            `${cacheDir} is in use by process ${owner.pid}, which reads RFCs from ${owner.source ?? 'the network'}. Give the same source, another --cache-dir, or end that process.`,
          );
        }
        return owner;
      }
      await sleep(POLL_MS);
    }
    throw new Error('The server is stopping.');
  }

  async #startHost(): Promise<RuntimeOwner | undefined> {
    const output = { stdout: 1, stderr: 2, nowhere: 'ignore' as const }[this.logs];
    // A process group of its own lets us end workerd too, should the host be killed. Windows would open a console.
    const host = fork(new URL('host.js', import.meta.url), {
      stdio: ['ignore', output, 'inherit', 'ipc'],
      detached: process.platform !== 'win32',
      execArgv: [],
    });
    this.#host = host;
    const ended = once(host, 'exit').then((): [HostReport] => {
      endGroup(host);
      return [{ error: 'The local runtime ended while starting.' }];
    });
    host.send(this.options);
    const [report] = (await Promise.race([once(host, 'message'), ended])) as [HostReport];
    if (report.owner && this.#keepsCatalogFresh) this.#refreshCatalog();
    if (report.owner) return report.owner;
    this.#host = undefined;
    if (host.connected) host.disconnect();
    if (report.error) throw new Error(report.error);
    return undefined;
  }
}

/** What comes after the first chunk past `maxBytes` is dropped. node:stream/consumers takes several times as long. */
export async function readWhole(body: Readable, maxBytes = Infinity): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  body.on('data', (chunk: Buffer) => {
    if (size <= maxBytes) chunks.push(chunk);
    size += chunk.length;
  });
  await once(body, 'end');
  return Buffer.concat(chunks);
}

export function isEventStream({ headers }: IncomingMessage): boolean {
  return headers['content-type']?.startsWith('text/event-stream') ?? false;
}

function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty, as after every orderly exit.
  }
}
