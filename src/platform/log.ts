import { messageOf } from './errors';

/** One JSON line. Nothing that a user typed belongs in it: no statement, query or token. */
export function log(event: string, fields: Record<string, string | number | boolean | undefined>): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** Runs a step that the call can do without, such as a cache read or write. Its failure is only logged. */
export async function attempt<T>(step: string, action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    log('fault', { step, error: messageOf(error) });
    return undefined;
  }
}
