/** What a comparison does not know: sections that are gone, and destinations and pairs that rest on little. */
import { describe, expect, it } from 'vitest';
import { compareDocuments } from '../../../src/rfc/compare/compare';
import { xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { readFixture } from '../../support/read';

const compareAtOnce = (from, to) => compareDocuments(from, to, () => Promise.resolve());

const section = (number, title, ...sentences) =>
  xmlSection(number, title, sentences.map((sentence) => `<t>${sentence}</t>`).join(''));
const compare = (old: string[], now: string[], back = '') =>
  compareAtOnce(readFixture({ xml: xmlRfc(old.join(''), back) }), [
    readFixture({ xml: xmlRfc(now.join(''), back), number: 20001 }),
  ]);
const placesOf = ({ sections }, from) =>
  sections
    .find((each) => each.from === from)
    .to.map(({ section, unsure }) => (unsure ? `${section}?` : section));
const KEPT = 'A visitor MAY read by the light of any lamp.';

describe('a section', () => {
  it('is gone though its sibling reads much like it', async () => {
    const refill = (number, fuel) =>
      section(
        number,
        `${fuel} Refill`,
        `The keeper carries the ${fuel} up the stairs.`,
        `The ${fuel} goes in the ${fuel} tank.`,
      );
    const shades = section('3', 'Shades', 'The shade spreads the light over the table.');
    const comparison = await compare(
      [refill('1', 'Paraffin'), refill('2', 'Tallow'), shades],
      [refill('1', 'Paraffin'), shades],
    );
    expect(['1', '2'].map((from) => placesOf(comparison, from))).toEqual([['1'], []]);
  });

  it('has no successor by a like title alone', async () => {
    const comparison = await compare(
      [section('1', 'Wick Request', 'A keeper rings the bell whenever soot darkens the glass.')],
      [section('1', 'Wick Retry Request', 'Suppliers return spoiled barrels by the next boat.')],
    );
    expect(placesOf(comparison, '1')).toEqual([]);
  });

  it('is unsure of a successor that shares words and no sentence', async () => {
    const comparison = await compare(
      [section('1', 'Wick Care', 'Trim cotton wicks nightly.', 'Scissors remove soot.', 'Oil soaks cotton.')],
      [
        section(
          '1',
          'Care of the Wick and Burner',
          'Soot, oil and cotton: wicks need scissors.',
          'Nightly trim.',
        ),
      ],
    );
    expect(placesOf(comparison, '1')).toEqual(['1?']);
  });
});

describe('a rule', () => {
  const changes = async (old, now, back?) =>
    (await compare([section('1', 'Wicks', KEPT, old)], [section('1', 'Wicks', KEPT, now)], back)).changes
      .filter(({ kind }) => kind !== 'unchanged')
      .map(({ kind, unsure }) => (unsure ? `${kind}?` : kind));

  it.each([
    [
      'A keeper MUST send wick_size with an order.',
      'A keeper MUST send oil_grade with an order.',
      ['removed', 'added'],
    ],
    ['A keeper MUST trim the wick at dusk.', 'A keeper MUST trim the hedge at noon.', ['reworded?']],
    ['A keeper MUST trim the wick at dusk.', 'A keeper MUST trim the wick at dusk daily.', ['reworded']],
  ])('%s and %s', async (old, now, expected) => {
    expect(await changes(old, now)).toEqual(expected);
  });

  it('is not unchanged when it cites another RFC', async () => {
    const [old, now] = [5246, 8446].map((rfc) => `A keeper MUST seal each order with [RFC${rfc}].`);
    expect(await changes(old, now, xmlReferences('2', 'Normative References', [5246, 8446]))).toEqual([
      'reworded',
    ]);
  });
});
