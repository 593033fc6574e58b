/** Published RFCs against those that replace them. */
import { expect, it } from 'vitest';
import { compareDocuments } from '../../../src/rfc/compare/compare';
import { documentId } from '../../../src/rfc/document/id';
import { corpusFile, describeCorpus, readRfc } from '../../support/read';
import { readDocument } from '../../../scripts/support/corpus';

const compareAtOnce = (from, to) => compareDocuments(from, to, () => Promise.resolve());

const HTTP = [9110, 9111, 9112];
const SUCCESSORS = {
  2326: [7826],
  2616: HTTP,
  5245: [8445],
  5246: [8446],
  7049: [8949],
  7159: [8259],
  7230: HTTP,
  7234: HTTP,
  7540: [9113],
  8446: [9846],
};
const made = {};
const revision = (from: number) =>
  (made[from] ??= compareAtOnce(
    readRfc(from),
    SUCCESSORS[from].map((rfc) => readRfc(rfc)),
  ));
const entryOf = ({ sections }, from) => sections.find((each) => each.from === from);
const addressesOf = (comparison, from) =>
  entryOf(comparison, from).to.map(({ rfc, section }) => `${rfc} ${section}`);
const placesOf = (comparison, from) =>
  entryOf(comparison, from).to.map(({ section, unsure }) => (unsure ? `${section}?` : section));

describeCorpus('real revisions', () => {
  it.each([
    [2616, '10.4.18', ['9110 15.5.18']],
    [2616, '13.2.3', ['9111 4.2.3']],
    [7230, '3.3.2', ['9110 8.6', '9112 6.2']],
    [7540, '5.3.1', []],
    [7540, '5.3', ['9113 5.3']],
    [2616, '8.1.1', ['9112 9.3']],
    [7234, '5.5.4', []],
  ])('finds where RFC %i, section %s went', async (from, section, expected) => {
    expect(addressesOf(await revision(from), section).sort()).toEqual(expected);
  });

  it.each([
    [7540, 'removed', 'cannot depend on itself'],
    [7540, 'removed', 'exactly one HTTP2-Settings'],
    [7540, 'levelChanged', 'to convey authority information'],
    [7540, 'added', 'a Host header field that differs'],
    [7159, 'reworded', 'closed ecosystem'],
    [8446, 'levelChanged', 'do a key update'],
    [8446, 'added', 'reuse a key share'],
    [8446, 'removed', 'MUST use an RSASSA-PSS'],
  ])('RFC %i has a rule %s: %s', async (from, kind, words) => {
    const { changes } = await revision(from);
    expect(
      changes.filter((change) => change.kind === kind && JSON.stringify(change).includes(words)),
    ).toHaveLength(1);
  });

  it('follows a section that was split, and points to where its rules live on', async () => {
    const comparison = await revision(2616);
    expect(addressesOf(comparison, '14.9.4')).toEqual(
      expect.arrayContaining(['9111 5.2.2.2', '9111 5.2.1.7', '9111 5.2.2.8']),
    );
    const rule = comparison.changes.find(
      ({ before }) => before?.section === '14.9.4' && before.text.startsWith('Servers SHOULD send'),
    );
    expect(rule).toMatchObject({
      kind: 'removed',
      similar: { rfc: 9111, section: '5.2.2.2', text: expect.stringContaining('ought to be used') },
    });
  });

  it('quotes what the successor says of a section that went nowhere', async () => {
    expect(entryOf(await revision(7234), '5.5.4').notice).toMatchObject({
      rfc: 9111,
      section: '5.5',
      text: expect.stringMatching(/"Warning".*obsoletes it/),
    });
  });

  it('shows the order of map keys as changed, and where the old order stands', async () => {
    const comparison = await revision(7049);
    expect(
      comparison.changes.filter(({ after }) => after?.text.includes('bytewise lexicographic')),
    ).toMatchObject([{ kind: 'reworded', before: { text: expect.stringContaining('lowest value') } }]);
    expect(addressesOf(comparison, '3.9')).toContain('8949 4.2.3');
  });

  it.each([793, 6749, 9110])('finds no change from RFC %i to itself', async (rfc) => {
    const { changes, sections } = await compareAtOnce(readRfc(rfc), [readRfc(rfc)]);
    expect([...new Set(changes.map(({ kind }) => kind))]).toEqual(['unchanged']);
    expect(sections.map(({ to }) => to.map(({ section }) => section))).toEqual(
      sections.map(({ from }) => [from]),
    );
  });

  const pairsOf = ({ changes }, from) =>
    changes
      .filter(({ before, after }) => before?.section === from && after)
      .map(({ before, after }) => [before.text, after.text]);

  it('knows which grants OAuth 2.1 dropped, and pairs no parameter with another', async () => {
    const name = 'draft-ietf-oauth-v2-1-99';
    const draft = readDocument(documentId(name), 'text', corpusFile(`drafts/${name}.txt`));
    const comparison = await compareAtOnce(readRfc(6749), [draft]);
    for (const gone of ['4.2', '4.2.1', '4.3', '4.3.2']) expect(placesOf(comparison, gone)).toEqual([]);
    expect(placesOf(comparison, '4.4')[0]).toBe('4.2');
    const onRedirection = pairsOf(comparison, '4.1.3').filter(([old]) =>
      old.startsWith('REQUIRED, if the "redirect_uri"'),
    );
    expect(onRedirection).toEqual([]);
  });

  it('finds no successor for HelloRequest and the PRF of TLS 1.2', async () => {
    const comparison = await revision(5246);
    expect(['7.4.1.1', '5'].flatMap((from) => placesOf(comparison, from))).toEqual([]);
  });

  it('finds no sure successor for h2c, nor for retrying after a close', async () => {
    const h2 = await revision(7540);
    expect(placesOf(h2, '3.2').filter((place) => !place.endsWith('?'))).toEqual([]);
    const http = await revision(2616);
    expect(placesOf(http, '8.2.4').filter((place) => !place.endsWith('?'))).toEqual([]);
  });

  it('does not cross the two roles of ICE', async () => {
    const pairs = pairsOf(await revision(5245), '7.1.3.1');
    const roles = pairs
      .map((texts) => texts.map((text) => /ICE-CONTROLL\w+/.exec(text)?.[0]))
      .filter(([old]) => old);
    expect(roles).toEqual([
      ['ICE-CONTROLLED', 'ICE-CONTROLLED'],
      ['ICE-CONTROLLING', 'ICE-CONTROLLING'],
    ]);
  });

  it("pairs the rule on RTSP's 405 response with no rule on another response", async () => {
    const pairs = pairsOf(await revision(2326), '12.4');
    expect(pairs.map(([, now]) => now.includes('405'))).toEqual([true]);
  });
});
