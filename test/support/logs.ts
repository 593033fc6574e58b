import { vi } from 'vitest';

/** The lines that the Worker logs while an action runs. */
export async function logsOf(action: () => Promise<unknown>) {
  const spy = vi.spyOn(console, 'log');
  try {
    await action();
    return spy.mock.calls.map(([line]) => JSON.parse(line));
  } finally {
    spy.mockRestore();
  }
}
