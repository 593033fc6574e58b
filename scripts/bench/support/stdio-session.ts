/** The least that an MCP client over stdio can be: the SDK's own time would hide the server's. */
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { HELLO, type ToolResult } from './session';

export class StdioSession {
  readonly #lines: AsyncIterator<string>;

  private constructor(private readonly child: ChildProcessByStdio<Writable, Readable, null>) {
    this.#lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  }

  /** `command` is a build's rfcxml-mcp.js. */
  static async open(command: string, flags: string[]): Promise<StdioSession> {
    const session = new StdioSession(
      spawn(process.execPath, [command, ...flags], { stdio: ['pipe', 'pipe', 'ignore'] }),
    );
    await session.send('initialize', HELLO);
    session.#write({ method: 'notifications/initialized' });
    return session;
  }

  #write(message: object): void {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  async send<Result>(method: string, params: object = {}): Promise<Result> {
    this.#write({ id: 1, method, params });
    const line = await this.#lines.next();
    const { result } = (line.done ? {} : JSON.parse(line.value)) as { result?: Result };
    if (!result) throw new Error(`${method} failed: ${line.value ?? 'the server ended'}`);
    return result;
  }

  async call(name: string, args: object): Promise<void> {
    const { isError, content } = await this.send<ToolResult<object>>('tools/call', { name, arguments: args });
    if (isError) throw new Error(content[0]?.text);
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await once(this.child, 'exit');
  }
}
