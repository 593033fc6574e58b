/** What a comparison does not know: sections that are gone, and destinations and pairs that rest on little. */
import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../src/rfc/analyse';
import { compareDocuments } from '../../../src/rfc/compare/compare';
import { documentId } from '../../../src/rfc/document/id';
import { xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { corpusFile, describeCorpus, readFixture, readRfc } from '../../support/read';

const section = (number, title, ...sentences) =>
  xmlSection(number, title, sentences.map((sentence) => `<t>${sentence}</t>`).join(''));
const compare = (old: string[], now: string[], back = '') =>
  compareDocuments(readFixture({ xml: xmlRfc(old.join(''), back) }), [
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

describeCorpus('real revisions', () => {
  const pairsOf = ({ changes }, from) =>
    changes
      .filter(({ before, after }) => before?.section === from && after)
      .map(({ before, after }) => [before.text, after.text]);

  it('knows which grants OAuth 2.1 dropped, and pairs no parameter with another', async () => {
    const name = 'draft-ietf-oauth-v2-1-99';
    const draft = readDocument(documentId(name), 'text', corpusFile(`drafts/${name}.txt`));
    const comparison = await compareDocuments(readRfc(6749), [draft]);
    for (const gone of ['4.2', '4.2.1', '4.3', '4.3.2']) expect(placesOf(comparison, gone)).toEqual([]);
    expect(placesOf(comparison, '4.4')[0]).toBe('4.2');
    const onRedirection = pairsOf(comparison, '4.1.3').filter(([old]) =>
      old.startsWith('REQUIRED, if the "redirect_uri"'),
    );
    expect(onRedirection).toEqual([]);
  });

  it('finds no successor for HelloRequest and the PRF of TLS 1.2', async () => {
    const comparison = await compareDocuments(readRfc(5246), [readRfc(8446)]);
    expect(['7.4.1.1', '5'].flatMap((from) => placesOf(comparison, from))).toEqual([]);
  });

  it('finds no sure successor for h2c, nor for retrying after a close', async () => {
    const h2 = await compareDocuments(readRfc(7540), [readRfc(9113)]);
    expect(placesOf(h2, '3.2').filter((place) => !place.endsWith('?'))).toEqual([]);
    const http = await compareDocuments(
      readRfc(2616),
      [9110, 9111, 9112].map((rfc) => readRfc(rfc)),
    );
    expect(placesOf(http, '8.2.4').filter((place) => !place.endsWith('?'))).toEqual([]);
  });

  it('does not cross the two roles of ICE', async () => {
    const pairs = pairsOf(await compareDocuments(readRfc(5245), [readRfc(8445)]), '7.1.3.1');
    const roles = pairs
      .map((texts) => texts.map((text) => /ICE-CONTROLL\w+/.exec(text)?.[0]))
      .filter(([old]) => old);
    expect(roles).toEqual([
      ['ICE-CONTROLLED', 'ICE-CONTROLLED'],
      ['ICE-CONTROLLING', 'ICE-CONTROLLING'],
    ]);
  });

  it("pairs the rule on RTSP's 405 response with no rule on another response", async () => {
    const pairs = pairsOf(await compareDocuments(readRfc(2326), [readRfc(7826)]), '12.4');
    expect(pairs.map(([, now]) => now.includes('405'))).toEqual([true]);
  });
});
