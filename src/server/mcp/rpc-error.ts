import { ProtocolErrorCode } from '@modelcontextprotocol/server';

/** A refusal at the HTTP level. The SDK rejects `id: null`, and takes -32000 and -32001 for errors of its own. */
export function rpcError(
  status: number,
  message: string,
  headers?: Record<string, string>,
  code = status >= 500 ? ProtocolErrorCode.InternalError : ProtocolErrorCode.InvalidRequest,
): Response {
  return Response.json({ jsonrpc: '2.0', error: { code, message } }, { status, headers });
}

export function unknownSession(): Response {
  return rpcError(
    404,
    'Session not found: it has been ended, or this server never opened it. Send initialize without Mcp-Session-Id to start another.',
  );
}
