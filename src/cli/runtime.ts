/** A command's way to the Worker on its cache directory: the one already running there, or else its own. */
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../platform/errors';
import { SECOND } from '../platform/time';
import { VERSION } from '../platform/version';
import type { HostReport } from './host';
import { liveOwner, type Owner } from './lock';
import type { RuntimeOptions } from './options';

const POLL_MS = 100;
const TRIES = 4;

/** Where the Worker's log lines go. */
export type LogDestination = 'stdout' | 'stderr' | 'nowhere';

export interface Outgoing {
  method?: string;
  headers: OutgoingHttpHeaders;
  body: string | Buffer;
}

/**
 * workerd takes 16 ready sockets at a time, and only when it has nothing else to do. With hundreds of busy
 * connections some go unread until it closes them as idle, after 5 s. So requests queue here, for a few.
 */
const CONNECTIONS = { keepAlive: true, maxSockets: 48, timeout: 2 * SECOND };

export class Runtime {
  readonly #agent = new Agent(CONNECTIONS);
  #owner?: Promise<Owner>;
  #host?: ChildProcess;
  #isStopped = false;

  constructor(
    private readonly options: RuntimeOptions,
    private readonly logs: LogDestination,
  ) {}

  /** Attaches, or starts the Worker. */
  owner(): Promise<Owner> {
    return (this.#owner ??= this.#attachOrStart());
  }

  /** Whether the Worker that runs there now was started by another version of this command. */
  async isOfOtherVersion(): Promise<boolean> {
    const { cacheDir } = this.options;
    const owner = existsSync(cacheDir) ? await liveOwner(cacheDir) : undefined;
    return owner !== undefined && owner.version !== VERSION;
  }

  /** As `owner`; a Worker that this starts also brings its catalogue up to date, in the background. */
  async start(): Promise<void> {
    await this.owner();
    if (this.#host) this.#refreshCatalog();
  }

  /** If that fails, replies say what is not known. */
  #refreshCatalog(): void {
    this.request('/admin/refresh', ({ token }) => ({
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: '',
    })).then(
      (reply) => reply.resume(),
      (error: unknown) =>
        this.#isStopped || console.error(`The catalogue could not be refreshed: ${messageOf(error)}`),
    );
  }

  /** Every route is safe to repeat, so a request that was under way when its owner went is sent again. */
  async request(path: string, compose: (owner: Owner) => Outgoing): Promise<IncomingMessage> {
    for (let tried = 1; ; tried++) {
      const known = this.owner();
      try {
        const owner = await known;
        const { body, ...options } = compose(owner);
        // With node:http, since fetch would replace the Host header that the Worker has to check.
        const sent = request({ ...options, host: '127.0.0.1', port: owner.port, path, agent: this.#agent });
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

  /** Ends the Worker if it is this command's; a command that was attached to it then starts its own. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    if (!this.#host?.connected) return;
    this.#host.disconnect();
    await once(this.#host, 'exit');
  }

  stopOnSignals(): void {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => void this.stop().then(() => process.exit(128 + constants.signals[signal])));
    }
  }

  async #attachOrStart(): Promise<Owner> {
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

  /** Undefined when another process was quicker to claim the directory. */
  async #startHost(): Promise<Owner | undefined> {
    const output = { stdout: 1, stderr: 2, nowhere: 'ignore' as const }[this.logs];
    // A process group of its own lets us end workerd too, should the host be killed.
    const host = fork(new URL('host.js', import.meta.url), {
      stdio: ['ignore', output, output, 'ipc'],
      detached: true,
      execArgv: [],
    });
    this.#host = host;
    const ended = once(host, 'exit').then((): [HostReport] => {
      endGroup(host);
      return [{ error: 'The local runtime ended while starting.' }];
    });
    host.send(this.options);
    const [report] = (await Promise.race([once(host, 'message'), ended])) as [HostReport];
    if ('owner' in report) {
      for (const repair of report.repairs) console.error(repair);
      if (report.repairs.length > 0) this.#refreshCatalog();
      return report.owner;
    }
    this.#host = undefined;
    if (host.connected) host.disconnect();
    if ('error' in report) throw new Error(report.error);
    return undefined;
  }
}

function endGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty, as after every orderly exit.
  }
}
