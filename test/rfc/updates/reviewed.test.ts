import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { follow } from '../../../src/rfc/updates/pointers';
import { readUpdates } from '../../../src/rfc/updates/read';
import { describeCorpus, readFixture, readRfc } from '../../support/read';
import { BANNING, LANTERN, OLD_TRIM, updaterText } from './lantern';

const earlier = readFixture({ text: LANTERN, number: 30000 });
const later = readFixture({ text: updaterText(BANNING, 30000), number: 30001 });
const general = readUpdates(later, earlier, [30000]);
const stamp = (pointer, document = earlier) => `${pointer}#${follow(document, pointer).hash}`;
const reviewed = (...entries) => readUpdates(later, earlier, [30000], entries);
const wordsAt = (pointer, document = earlier) => follow(document, pointer)?.units.map(({ text }) => text);

describe('a pointer', () => {
  it('means some units, or a section with its subsections', () => {
    expect(wordsAt(stamp('2:1'))).toEqual([OLD_TRIM]);
    expect(wordsAt(stamp('2:2-3'))).toHaveLength(2);
    expect(wordsAt(stamp('3'))).toContain('A server MUST store paraffin in a sealed tin.');
  });

  it('finds its words when they have moved within their section', () => {
    const moved = readFixture({
      text: LANTERN.replace('   A client MUST trim', '   Wicks burn.\n\n   A client MUST trim'),
    });
    expect(wordsAt(stamp('2:1'), moved)).toEqual([OLD_TRIM]);
  });

  it.each([
    ['2:1', 'MUST trim', 'MUST NOT trim'],
    ['2:3', '900', '90'],
    ['3.1', 'Whale Oil Grant', 'Tallow'],
  ])('%s means nothing once "%s" reads "%s"', (pointer, before, after) => {
    expect(wordsAt(stamp(pointer), readFixture({ text: LANTERN.replace(before, after) }))).toBeUndefined();
  });

  it.each(['9', '2:40', '2:3-1', '2:x', ''])('"%s" means nothing', (pointer) => {
    expect(wordsAt(pointer)).toBeUndefined();
  });
});

describe('a review', () => {
  const change = { old: [stamp('2:1')], new: [stamp('1:1', later)] };

  it.each([
    [{ effect: 'replaced' }, ['R-2-1']],
    [{ effect: 'forbidden' }, ['R-2-1']],
    [{ effect: 'tightened' }, undefined],
    [{ effect: 'relaxed' }, undefined],
    [{ effect: 'replaced', extension: true }, undefined],
    [{}, undefined],
  ])('marks the rule of a change with %j, and ends %j', (more, ended) => {
    const { updates } = reviewed({ ...change, ...more });
    expect(updates).toMatchObject([
      {
        reviewed: true,
        affects: ['2'],
        requirementIds: ['R-2-1'],
        text: 'The whale oil grant MUST NOT be used.',
      },
    ]);
    expect(updates[0].ended?.map(({ id }) => id)).toEqual(ended);
  });

  it('keeps a rule in force beside the ended one of its sentence, with its note', () => {
    const { updates } = reviewed({ ...change, old: [stamp('4:2')], effect: 'replaced', keeps: ['R-4-2'] });
    expect(updates).toMatchObject([{ requirementIds: ['R-4-2', 'R-4-3'], ended: [{ id: 'R-4-3' }] }]);
  });

  it('shows an addition at its sections, and marks no rule there', () => {
    const { updates, additions } = reviewed({
      new: [stamp('1:2', later)],
      at: [stamp('3.2')],
      roles: ['server'],
    });
    expect(updates).toMatchObject([{ affects: ['3.2'], requirementIds: [] }]);
    expect(additions).toEqual([{ ids: ['R-1-2'], affects: ['3.2'], roles: ['server'] }]);
  });

  it('that found nothing leaves nothing of what the general reader found', () => {
    expect(general.updates).not.toEqual([]);
    expect(reviewed()).toMatchObject({ updates: [], additions: [], isReviewed: true });
  });

  it('loses an entry that has drifted, and then has the general reader beside it', () => {
    const { updates, isReviewed } = reviewed({ ...change, old: ['2:1#gone'], effect: 'replaced' });
    expect([updates, isReviewed]).toEqual([general.updates, false]);
  });
});

describeCorpus('real reviews', () => {
  const read = (laterRfc, earlierRfc, format?) => {
    const review = JSON.parse(readFileSync(`data/reviews/rfc${laterRfc}.json`, 'utf8'));
    return readUpdates(readRfc(laterRfc, format), readRfc(earlierRfc), [earlierRfc], review[earlierRfc]);
  };

  it.each([
    [1035, '4.1.1', 4035, 'two new bits'],
    [4271, '4.1', 8654, '65,535'],
    [2308, '7.2', 9520, 'MUST implement a cache'],
  ])('RFC %i, Section %s has the words of RFC %i', (rfc, section, by, phrase) => {
    const placed = read(by, rfc).updates.filter(({ affects }) => affects.includes(section));
    expect(placed.map(({ text }) => text).join()).toContain(phrase);
  });

  it('RFC 791 is not given what RFC 6864 changes in RFC 1122', () => {
    const sectionsFor = (rfc) => read(6864, rfc).updates.map(({ section }) => section);
    expect(sectionsFor(1122)).toContain('6.2');
    expect(sectionsFor(791)).not.toContain('6.2');
  });

  it('RFC 6409 gains the rules for servers of RFC 8314, Section 4', () => {
    const ids = read(8314, 6409).additions.flatMap((addition) => addition.ids);
    expect(new Set(ids.filter((id) => /^R-4[.-]/.test(id) && !id.includes('i'))).size).toBeGreaterThan(30);
  });

  it('holds for the text of an RFC whose XML was reviewed', () => {
    const texts = (format) => read(9520, 2308, format).updates.map(({ text }) => text);
    expect(texts('text')).toEqual(texts('xml'));
  });
});
