/** JSON-RPC's code for a server's own errors, and the SDK's for an unknown session. */
const SERVER_ERROR = -32000;
const CODE_OF_STATUS: Record<number, number> = { 404: -32001 };

/** A refusal at the HTTP level, in the shape that MCP clients show to their users. */
export function rpcError(
  status: number,
  message: string,
  headers?: Record<string, string>,
  code = CODE_OF_STATUS[status] ?? SERVER_ERROR,
): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status, headers });
}

export function unknownSession(): Response {
  return rpcError(
    404,
    'Session not found: it has been ended, or this server never opened it. Send initialize without Mcp-Session-Id to start another.',
  );
}
