/** `rfcxml-mcp` with no command: each line of standard input goes to /mcp, and each reply is a line of output. */
import { createInterface } from 'node:readline';
import { messageOf } from '../platform/errors';
import { CallSocket } from './call-socket';
import { isEventStream, readWhole, type Runtime } from './runtime';

const PARSE_ERROR = { code: -32700, message: 'Parse error: the line is not JSON.' };
const INTERNAL_ERROR = -32603;
const LINE_END = Buffer.from('\n');
const HEADERS = { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };

/** For each line under way, its requests. One that is cancelled leaves its set, and gets neither progress nor an answer. */
const underWay = new Set<Set<unknown>>();

/** What is read here of a message. It may be malformed: the Worker judges that. */
interface RpcMessage {
  id?: string | number | null;
  method?: string;
  params?: { name?: string; uri?: string; requestId?: unknown; _meta?: Record<string, string> };
  error?: object;
}

/** Ends when standard input or output does, once everything that was asked has been answered. */
export async function bridgeStdio(runtime: Runtime): Promise<number> {
  await runtime.start();
  // The SDK's StdioServerTransport drops a batch, a malformed request's id, and a last line with no line end.
  const lines = createInterface({ input: process.stdin });
  process.stdout.on('error', () => lines.close());
  const socket = new CallSocket(runtime);
  const pending = new Set<Promise<unknown>>();
  for await (const line of lines) {
    if (!line.trim()) continue;
    const answering: Promise<unknown> = answer(runtime, socket, line).then(() => pending.delete(answering));
    pending.add(answering);
  }
  await Promise.all(pending);
  await runtime.stop();
  return 0;
}

function write(message: object): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** A notification gets no answer, and a batch gets a batch. */
async function answer(runtime: Runtime, socket: CallSocket, line: string): Promise<void> {
  let sent: RpcMessage | RpcMessage[];
  try {
    sent = JSON.parse(line) ?? {};
  } catch {
    return write({ jsonrpc: '2.0', error: PARSE_ERROR });
  }
  const messages = [sent].flat();
  const ids = messages.map((message) => message?.id).filter((id) => ['string', 'number'].includes(typeof id));
  const awaited = new Set<unknown>(ids);
  underWay.add(awaited);
  for (const { params } of messages.filter((message) => message?.method === 'notifications/cancelled'))
    for (const requests of underWay) requests.delete(params?.requestId);
  const mayBePlain = !Array.isArray(sent) && sent.method === 'tools/call' && !sent.params?._meta;
  const replies =
    (mayBePlain ? await socket.ask(line) : undefined) ??
    (await post(runtime, line, sent, awaited).catch((error: unknown): RpcMessage[] => [
      { error: { code: INTERNAL_ERROR, message: messageOf(error) } },
    ]));
  underWay.delete(awaited);
  // The answer to one request is passed on as it is: parsing and printing it would take longer than making it did.
  if (Buffer.isBuffer(replies)) {
    if (awaited.size > 0) process.stdout.write(Buffer.concat([replies, LINE_END]));
    return;
  }
  const [first] = replies;
  if (!first) return;
  // A refusal at the HTTP level has no id, and the client would wait for ever.
  const refusal = { jsonrpc: '2.0', error: first.error };
  const answers = first.id == null ? ids.map((id) => ({ ...refusal, id })) : replies;
  const [wanted, ...others] = answers.filter(({ id }) => awaited.has(id));
  if (wanted) write(Array.isArray(sent) ? [wanted, ...others] : wanted);
  else if (ids.length === 0 && (Array.isArray(sent) || !sent.method || 'id' in sent)) write(refusal);
}

/** The Worker answers with JSON, or with an event stream, whose notifications are passed on as they come. */
async function post(
  runtime: Runtime,
  line: string,
  sent: RpcMessage | RpcMessage[],
  ids: Set<unknown>,
): Promise<Buffer | RpcMessage[]> {
  const headers = { ...HEADERS, ...(!Array.isArray(sent) && statelessHeaders(sent)) };
  const { reply, body } = await runtime.stream('/mcp', { method: 'POST', headers, body: line });
  if (!isEventStream(reply)) {
    const json = await readWhole(body);
    if (reply.statusCode === 200 && !Array.isArray(sent)) return json;
    return [JSON.parse(json.toString() || '[]') as RpcMessage | RpcMessage[]].flat();
  }
  const replies: RpcMessage[] = [];
  for await (const field of createInterface({ input: body })) {
    if (!field.startsWith('data: {')) continue;
    const message = JSON.parse(field.slice('data: '.length)) as RpcMessage;
    if (!message.method) replies.push(message);
    else if (ids.size > 0) write(message);
  }
  return replies;
}

/** The stateless protocol repeats parts of a message in headers. The 2025 protocols are answered without a session. */
function statelessHeaders({ method = '', params }: RpcMessage): Record<string, string> {
  const version = params?._meta?.['io.modelcontextprotocol/protocolVersion'];
  if (!version) return {};
  const name = String(params?.name ?? params?.uri ?? '');
  const encoded = /^[!-~]*$/.test(name) ? name : `=?base64?${Buffer.from(name).toString('base64')}?=`;
  return { 'MCP-Protocol-Version': version, 'Mcp-Method': method, ...(encoded && { 'Mcp-Name': encoded }) };
}
