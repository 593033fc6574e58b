import { describe, expect, it } from 'vitest';
import { Lease } from '../../src/platform/lease';
import { MINUTE } from '../../src/platform/time';
import { skipAhead } from '../support/clock';

describe('a lease', () => {
  it('that ran out and was taken by another is left alone by its old holder', async () => {
    const lease = new Lease(MINUTE);
    const events = [];
    const [old, next] = [Promise.withResolvers(), Promise.withResolvers()];
    const first = lease.hold(() => old.promise);
    skipAhead(2 * MINUTE);
    const second = lease.hold(() => next.promise.then(() => events.push('second ends')));
    const third = lease.hold(async () => events.push('third starts'));

    old.resolve();
    await first;
    await scheduler.wait(50);
    next.resolve();
    await Promise.all([second, third]);
    expect(events).toEqual(['second ends', 'third starts']);
  });

  it('that was never given back is free once the clock is set back', async () => {
    const lease = new Lease(MINUTE);
    skipAhead(60 * MINUTE);
    void lease.hold(() => new Promise(() => undefined));
    skipAhead(-60 * MINUTE);
    expect(await lease.hold(async () => 'taken')).toBe('taken');
  });
});
