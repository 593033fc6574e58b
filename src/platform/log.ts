/** One JSON line. Nothing that a user typed belongs in it: no statement, query or token. */
export function log(event: string, fields: Record<string, string | number | boolean | undefined>): void {
  console.log(JSON.stringify({ event, ...fields }));
}
