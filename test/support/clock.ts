import { onTestFinished, vi } from 'vitest';

/** Moves Date on for the rest of the test. Timers run as ever. */
export function skipAhead(milliseconds: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}
