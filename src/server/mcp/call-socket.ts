/**
 * A WebSocket for the stdio bridge, since a request over HTTP takes longer than most answers. Only a local run offers
 * it: its calls pass no rate limit.
 */
import { unlessThrown } from '../../platform/errors';
import type { Caller } from '../../platform/rate-limit';
import { answerPlainCall, readPlainCall } from './plain-call';

/** A message is a number, a space and JSON. So is its answer, which has no JSON unless it was a plain call. */
export function openCallSocket(env: Env, caller: Caller): Response {
  const { 0: webSocket, 1: own } = new WebSocketPair();
  const answer = async (message: string): Promise<void> => {
    const start = message.indexOf(' ') + 1;
    const call = readPlainCall(unlessThrown((): unknown => JSON.parse(message.slice(start))));
    const json = call ? await answerPlainCall(call, env, caller) : '';
    if (own.readyState === WebSocket.OPEN) own.send(message.slice(0, start) + json);
  };
  own.accept();
  own.addEventListener('message', ({ data }) => void answer(String(data)));
  return new Response(null, { status: 101, webSocket });
}
