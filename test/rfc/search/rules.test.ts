import { describe, expect, it } from 'vitest';
import { rankRules } from '../../../src/rfc/search/rules';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const sections = [
  [
    'Overview',
    '<t>So that ships far out at sea, and their pilots, are not dazzled at night, a client MUST shade all lamps that it lights (see below).</t>',
  ],
  [
    'Shading Client Lamps',
    '<t>For a shaded lamp, the client MUST pick a fresh lamp shade. Shades are green.</t>',
  ],
  ['Wicks', '<t>A server MUST trim the wick daily.</t><t>A client MUST trim the wick weekly.</t>'],
];
const document = readFixture({
  xml: xmlRfc(sections.map(([title, content], at) => xmlSection(String(at + 1), title, content)).join('')),
});
const idsFor = (text, options?) =>
  rankRules(document, text, options).rules.map(({ requirement }) => requirement.id);

describe('the rules for a statement', () => {
  it('begin with the one whose clause is the statement, however long its sentence', () => {
    expect(idsFor('Our client does not shade its lamps', { party: 'client' })[0]).toBe('R-1-1');
  });

  it("have the party's own before another's, which is still listed", () => {
    expect(idsFor('We trim wicks', { party: 'client' })).toEqual(['R-3-2', 'R-3-1']);
    expect(idsFor('We trim wicks', { party: 'server' })).toEqual(['R-3-1', 'R-3-2']);
  });

  it('keep to a scope, and stand apart from prose', () => {
    const { rules, prose } = rankRules(document, 'green shades', {
      inScope: (index) => document.sections[index].number === '2',
    });
    expect(rules.map(({ requirement }) => requirement.id)).toEqual(['R-2-1']);
    expect(prose.map(({ passage }) => passage.text)).toEqual(['Shades are green.']);
  });
});

describeCorpus('real RFCs', () => {
  it("put RFC 6455's rule for clients first for a client that does not mask", () => {
    const { rules } = rankRules(readRfc(6455), 'Our client does not mask its frames', { party: 'client' });
    expect(rules[0].requirement.text).toContain('client MUST mask all frames');
  });
});
