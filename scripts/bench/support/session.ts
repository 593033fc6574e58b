/** The least that an MCP client can be, on one kept-alive connection: the SDK's own time would hide the server's. */
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

export const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'bench', version: '1' },
};

export interface ToolResult<Reply> {
  isError?: boolean;
  content: { text: string }[];
  structuredContent: Reply;
}

export class BareSession {
  readonly #agent = new Agent({ keepAlive: true, timeout: 4000 });
  readonly #headers: Record<string, string> = {
    'Content-Type': 'application/json',
    Accept: 'application/json, text/event-stream',
  };

  private constructor(private readonly url: string) {}

  static async open(url: string): Promise<BareSession> {
    const session = new BareSession(url);
    await session.openAnew();
    return session;
  }

  /** On the same connection. The session before is not ended, as hosted clients do not end theirs. */
  async openAnew(): Promise<void> {
    delete this.#headers['Mcp-Session-Id'];
    await this.send('initialize', HELLO);
    await text(await this.#post({ method: 'notifications/initialized' }));
  }

  async #post(message: object): Promise<IncomingMessage> {
    const sent = request(`${this.url}/mcp`, { method: 'POST', agent: this.#agent, headers: this.#headers });
    const [response] = await once(sent.end(JSON.stringify({ jsonrpc: '2.0', ...message })), 'response');
    return response as IncomingMessage;
  }

  async send<Result>(method: string, params: object = {}): Promise<Result> {
    const response = await this.#post({ id: 1, method, params });
    const body = await text(response);
    const { result } = (response.statusCode === 200 ? JSON.parse(body) : {}) as { result?: Result };
    if (!result) throw new Error(`HTTP ${response.statusCode}: ${body.slice(0, 200)}`);
    this.#headers['Mcp-Session-Id'] ??= String(response.headers['mcp-session-id']);
    return result;
  }

  async call<Reply>(name: string, args: object): Promise<Reply> {
    const { isError, content, structuredContent } = await this.send<ToolResult<Reply>>('tools/call', {
      name,
      arguments: args,
    });
    if (isError) throw new Error(content[0]?.text);
    return structuredContent;
  }

  close(): void {
    this.#agent.destroy();
  }
}
