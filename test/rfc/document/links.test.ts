import { expect, it } from 'vitest';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const fragmentOf = ({ id, sections }, number) =>
  new URL(id.url(sections.find((each) => each.number === number))).hash;

it.each([
  [9083, expect.stringMatching(/^#(?:name-)?oils$/)],
  [9084, '#appendix-A'],
])('links to an appendix of RFC %i by an anchor that its HTML has', (number, fragment) => {
  const xml = xmlRfc(xmlSection('1', 'Lamps', '<t>Old.</t>'), xmlSection('A', 'Oils', '<t>Any.</t>', 'oils'));
  const document = readFixture({ xml, number });
  expect([fragmentOf(document, '1'), fragmentOf(document, 'A')]).toEqual(['#section-1', fragment]);
});

describeCorpus('a heading in plain text', () => {
  it('is linked by its page where it is indented, and else by its number', () => {
    const document = readRfc(1122);
    expect([fragmentOf(document, '4.2.2.13'), fragmentOf(document, '4')]).toEqual(['#page-87', '#section-4']);
  });
});
