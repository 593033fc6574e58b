import { describe, expect, it } from 'vitest';
import { readUpdates } from '../../../src/rfc/updates/read';
import { describeCorpus, readFixture, readRfc } from '../../support/read';
import { BANNING, LANTERN, NEW_TRIM, OLD_TRIM, REPLACING, updaterText } from './lantern';

const earlier = readFixture({ text: LANTERN, number: 30000 });

function updatesBy(body: string, section?: string) {
  const later = readFixture({ text: updaterText(body, 30000), number: 30001 });
  return readUpdates(later, earlier, [30000]).updates.filter(
    ({ affects }) => !section || affects.includes(section),
  );
}

describe('new text', () => {
  it.each([
    ['OLD and NEW blocks behind bars', REPLACING],
    ['plain blocks', `1.  Changes\n\n   Old text:\n\n      ${OLD_TRIM}\n\n   New text:\n\n      ${NEW_TRIM}`],
    [
      '"says" and "is updated to say"',
      `1.  Trimming\n\n   RFC OLD_RFC says:\n\n      ${OLD_TRIM}\n\n   This is updated to say:\n\n      ${NEW_TRIM}`,
    ],
    [
      '"Replace" and "with"',
      `1.  Changes to RFC OLD_RFC\n\n1.1.  Section 2\n\n   Replace:\n\n      ${OLD_TRIM}\n\n   with:\n\n      ${NEW_TRIM}`,
    ],
    [
      'one sentence',
      `1.  Changes\n\n   In RFC OLD_RFC, the text "A client MUST trim the wick before it lights\n   the lamp." is replaced by "${NEW_TRIM}"`,
    ],
  ])('in %s changes that rule, and not its neighbours', (_, body) => {
    expect(updatesBy(body)).toMatchObject([
      {
        basis: 'replaces',
        affects: ['2'],
        text: expect.stringContaining(NEW_TRIM),
        replaced: OLD_TRIM,
        requirementIds: ['R-2-1'],
      },
    ]);
  });

  it.each([
    [NEW_TRIM, ['R-2-1']],
    [OLD_TRIM.replace('lamp.', 'lamp unless it is new.'), []],
  ])('that reads "%s" ends %j', (text, ended) => {
    const [update] = updatesBy(REPLACING.replace(NEW_TRIM, text));
    expect([update.requirementIds, update.ended.map(({ id }) => id)]).toEqual([['R-2-1'], ended]);
  });

  it.each([
    'The following paragraph is added to Section 3.2 of RFC OLD_RFC:',
    'The following paragraph replaces Section 3.2 of RFC OLD_RFC.',
    'The last paragraph of Section 3.2 is reworded as follows:',
  ])('without the old is placed by its cue: %s', (cue) => {
    const body = `1.  Tins\n\n   ${cue}\n\n      A tin MUST bear a label.`;
    expect(updatesBy(body)).toMatchObject([
      { basis: 'replaces', affects: ['3.2'], text: expect.stringContaining('MUST bear a label') },
    ]);
  });
});

describe('a named section', () => {
  it('gets the rules of the section that is mapped to it', () => {
    const updates = updatesBy(
      `1.  Introduction\n\n   Section 2 of this document updates Section 4 of RFC OLD_RFC.\n\n2.  Dawn\n\n   A client MUST close the shutter an hour before dawn.`,
    );
    expect(updates[0]).toMatchObject({
      basis: 'names',
      section: '2',
      affects: ['4'],
      requirementIds: ['R-4-1'],
    });
  });

  it('has the rule changed whose value is exchanged', () => {
    const body = '1.  Updates to RFC OLD_RFC\n\n   In Section 2, change 900 to 1200 millimetres.';
    expect(updatesBy(body)).toMatchObject([{ basis: 'names', affects: ['2'], requirementIds: ['R-2-3'] }]);
  });

  it('has all of its rules changed when it is replaced whole', () => {
    const [update] = updatesBy('1.  Changes\n\n   This document replaces Section 3.1 of RFC OLD_RFC.');
    expect(update.requirementIds).toEqual(['R-3.1-1', 'R-3.1-2']);
  });

  it.each([
    ['is only cited', '1.  Bells\n\n   A bell MUST ring twice, at the times of Section 4 of RFC OLD_RFC.'],
    ['is said to be unaffected', '1.  Changes\n\n   Section 4 of RFC OLD_RFC is not changed.'],
    [
      "is the later RFC's own",
      '1.  Introduction\n\n   This document updates RFC OLD_RFC as described in Section 4.\n\n4.  Bells\n\n   A bell MUST ring twice.',
    ],
  ])('is left alone when it %s', (_, body) => {
    expect(updatesBy(body, '4')).toEqual([]);
  });
});

describe('a rule on the same subject', () => {
  it('that bans what a section is about changes all of its rules', () => {
    const [update] = updatesBy(BANNING, '3.1');
    expect(update).toMatchObject({
      basis: 'names',
      affects: ['3.1'],
      requirementIds: ['R-3.1-1', 'R-3.1-2'],
    });
  });

  it('that is an old rule with another number changes that rule, and ends none', () => {
    const [update] = updatesBy('1.  Limits\n\n   The wick length MUST be no greater than 1200 millimetres.');
    expect(update).toMatchObject({ basis: 'replaces', requirementIds: ['R-2-3'], ended: undefined });
  });

  it('is otherwise a lead, and marks no rule', () => {
    const updates = updatesBy(
      '1.  Paraffin\n\n   A keeper MAY store paraffin in any open tin or jar.',
      '3.2',
    );
    expect(updates).toMatchObject([{ basis: 'subject', requirementIds: [] }]);
  });

  it('changes no rule by repeating a formula', () => {
    const updates = updatesBy(
      '1.  Shutter Flags\n\n   The spare shutter slat MUST be set to zero and MUST be ignored on\n   receipt.',
    );
    expect(updates.flatMap(({ requirementIds }) => requirementIds)).toEqual([]);
  });
});

describe('a bound whose digits start as the old ones do', () => {
  const OLD = 'The wick length MUST be no greater than 900 millimetres.';
  const bounded = (bound: string) =>
    readFixture({ text: LANTERN.replace('900 millimetres', bound), number: 30000 });
  const changedBy = (from: string, body: string) =>
    readUpdates(readFixture({ text: updaterText(body, 30000), number: 30001 }), bounded(from), [30000])
      .updates;

  it.each([
    ['300', '30'],
    ['30', '300'],
  ])('is a change from %s to %s', (from, to) => {
    const [before, after] = [from, to].map((bound) => OLD.replace('900 millimetres', bound));
    const quoting = `1.  Updates to RFC OLD_RFC\n\n   OLD:\n\n   |  ${before}\n\n   NEW:\n\n   |  ${after}`;
    expect(changedBy(from, quoting)).toMatchObject([
      { text: after, requirementIds: ['R-2-3'], altered: [{ unit: 3, start: 0, end: before.length }] },
    ]);
    const naming = `1.  Lengths\n\n   The following paragraph replaces the last one of Section 2 of RFC OLD_RFC:\n\n      ${after}`;
    expect(changedBy(from, naming)).toMatchObject([{ affects: ['2'], requirementIds: ['R-2-3'] }]);
    expect(changedBy(from, `1.  Wick Length\n\n   ${after}`)).toMatchObject([
      { affects: ['2'], text: after },
    ]);
  });

  it('is no change when it is only repeated', () => {
    expect(updatesBy(`1.  Wick Length\n\n   ${OLD}`)).toEqual([]);
  });
});

describeCorpus('real updates', () => {
  it.each([
    [6749, '4.3', 9700, 'MUST NOT be used'],
    [6749, '1.6', 8996, 'TLS 1.0 MUST NOT'],
    [5246, 'A.5', 7465, 'MUST NOT include RC4'],
    [1035, '4.1.1', 4035, 'allocates two new bits'],
    [5280, '4.2.1.10', 9549, 'all addresses at a particular host'],
    [8314, '5', 8997, 'use TLS 1.2'],
    [4034, '4', 9077, 'MUST be the lesser'],
    [7030, '4.3.1', 8951, 'encoded in base64'],
    [3261, '17.1.1.2', 6026, 'Timer M'],
    [4271, '9.1.3', 8212, 'explicit Export Policy'],
    [4861, '6.2.1', 8319, '1800 to 65535'],
    [5322, '3.6.2', 6854, 'group syntax'],
    [6376, '3.3.3', 8301, 'at least 1024 bits'],
    [4271, '6.2', 7607, 'zero as the peer AS'],
    [7296, '3.3.2', 8247, 'MUST NOT'],
  ])('RFC %i, Section %s has the words of RFC %i', (rfc, section, by, phrase) => {
    const later = readRfc(by);
    const { updates } = readUpdates(later, readRfc(rfc), [...new Set([rfc, ...(later.front.updates ?? [])])]);
    const placed = updates.filter(({ affects }) =>
      affects.some((name) => `${name}.`.startsWith(`${section}.`)),
    );
    expect(placed.map(({ text }) => text).join()).toContain(phrase);
  });
});
