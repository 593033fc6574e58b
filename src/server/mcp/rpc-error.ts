const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;

/**
 * A refusal at the HTTP level, in the shape that MCP clients show to their users. The SDK rejects `id: null`, and reads
 * the codes -32000 and -32001 as a closed connection and a timeout of its own.
 */
export function rpcError(
  status: number,
  message: string,
  headers?: Record<string, string>,
  code = status >= 500 ? INTERNAL_ERROR : INVALID_REQUEST,
): Response {
  return Response.json({ jsonrpc: '2.0', error: { code, message } }, { status, headers });
}

export function unknownSession(): Response {
  return rpcError(
    404,
    'Session not found: it has been ended, or this server never opened it. Send initialize without Mcp-Session-Id to start another.',
  );
}
