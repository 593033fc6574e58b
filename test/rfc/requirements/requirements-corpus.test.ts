import { contextLine } from '../../../src/rfc/document/document';
import { expect, it } from 'vitest';
import { describeCorpus, readRfc } from '../../support/read';
import { rulesIn } from './rules';

function rules(rfc: number, section?: string, phrase = '') {
  const all = rulesIn(readRfc(rfc), { section });
  return all.filter(({ text }) => text.includes(phrase));
}

describeCorpus('requirements of published RFCs', () => {
  it.each([
    ['across a page', 7871, '7.2.2', 'provide one in its response.', ['MUST NOT']],
    ['across a line', 5321, '2.3.8', 'recognize or generate', ['MUST NOT']],
    ['with a no-break space', 8659, '3', 'issue a certificate unless', ['MUST NOT']],
    ['"MUST not"', 3261, '10.3', 'generate 6xx', ['MUST NOT']],
    ['"NOT REQUIRED"', 8931, '4.3', 'NOT REQUIRED to vary', ['MAY']],
    ['two keywords', 9114, '3.3', 'is not acceptable', ['MUST NOT', 'SHOULD']],
    ['a table', 2131, '4.3.1', 'Client identifier, DHCP', ['MUST NOT', 'MUST NOT', 'MAY']],
    ['a superscript', 9113, '4.1', '2^14', ['MUST NOT']],
    ['a parameter in an example', 3261, '7.3.1', 'HANDLING=', []],
    ['ASN.1', 5280, '4.2.1.1', 'OPTIONAL', []],
    ['boilerplate', 5321, '1.3', '', []],
    ['definitions of the keywords', 1122, '1.3.2', '', []],
    ['definitions of the keywords', 2131, '1.4', '', []],
    ['mentions', 2181, '3', '', []],
    ['tagged boilerplate', 8651, '1.1', '', []],
    ["the authors' own must", 793, '3.3', 'must adopt', []],
  ])('%s: RFC %i, section %s', (_, rfc, section, phrase, levels) => {
    expect(rules(rfc, section, phrase).map(({ level }) => level)).toEqual(levels);
  });

  it('RFC 6455, R-4.2.2-12 has the steps after its ABNF and note', () => {
    const [{ id, items }] = rules(6455, '4.2.2', 'chooses to accept');
    expect(id).toBe('R-4.2.2-12');
    expect(items.at(-1).text).toMatch(/^Optionally, a .Sec-WebSocket-Extensions/);
  });

  it.each([
    ['over a formula', 9293, '3.7.1', 'MMS_R - 20 where', [{ level: 'MUST', label: 'MUST-67' }]],
    ['labels', 9293, '3.9.1.2', '(MUST-60)', [{ level: 'MUST NOT', label: 'MUST-60' }, { label: 'MUST-61' }]],
    ['a list', 9000, '7.3', 'treat the following', [{ items: [{}, {}, {}] }]],
    [
      'a nested list',
      9111,
      '3',
      'store a response to a request unless',
      [{ items: [...Array(6).fill({}), { items: Array(7).fill({}) }] }],
    ],
    ['inside <dd>', 9113, '4.1', '', Array(6).fill({})],
    ['an id', 6455, '5.3', 'pick a fresh', [{ id: 'R-5.3-2' }]],
    ['an ABNF comment', 5545, '3.6.2', "'dtstart' MUST also appear in the same", [{ in: 'code' }]],
    ['a YANG description', 8343, '5', 'MAY restrict the allowed', [{ in: 'code' }]],
    ['lower case', 1035, '2.3.1', '63 characters', [{ level: 'MUST', inferred: true }]],
    ['lower case', 3986, '3.3', 'must either be empty', [{ level: 'MUST', inferred: true }]],
  ])('%s: RFC %i, section %s', (_, rfc, section, phrase, expected) => {
    expect(rules(rfc, section, phrase)).toMatchObject(expected);
  });

  it('names the parameter of every bare REQUIRED in RFC 6749', () => {
    const bare = rules(6749).filter(
      ({ level, text }) => level === 'REQUIRED' && /^\w+ REQUIRED\. \w/.test(text),
    );
    expect(bare).toHaveLength(23);
  });

  it('gives the same sentence in four sections ids of its own', () => {
    const repeated = rules(9114, '11.2', 'MUST NOT be assigned by IANA');
    // The sentence has two keywords.
    expect(new Set(repeated.map(({ id }) => id)).size).toBe(4 * 2);
  });

  it('keeps ids unique where RFC 1812 uses a number twice', () => {
    const ids = rules(1812).map(({ id }) => id);
    expect(ids).toContain('R-10.3.2-1');
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describeCorpus('whole rules of published RFCs', () => {
  const ruleOf = (rfc: number, id: string) => {
    const rule = readRfc(rfc).requirements.find((each) => each.id === id);
    return { ...rule, context: contextLine(rule) };
  };

  it.each([
    [6797, 'R-8.1-1', 3],
    [6265, 'R-5.1.1-1', 7],
    [6455, 'R-4.2.2-1', 8],
    [3501, 'R-11.2-2', 3],
    [3461, 'R-4.3-1', 2],
    [6265, 'R-5.2.1-1', 5],
    [2616, 'R-3.6.1-2', 2],
    [6749, 'R-4.1.2.1-3', 7],
    [9293, 'R-3.1-6', 3],
  ])('RFC %i, %s has %i items', (rfc, id, count) => {
    expect(ruleOf(rfc, id).items).toHaveLength(count);
  });

  it.each([
    [8446, 'R-4.1.3-7', 'context', /^legacy_compression_method$/],
    [2616, 'R-8.2.4-3', 'context', /If at any point an error/],
    [5246, 'R-7.4.2-14', 'text', /keyAgreement bit MUST/],
    [5321, 'R-4.1.1.3-6', 'text', /<@jkl\.org:userc@d\.bar\.org>$/],
  ])('RFC %i, %s has its %s', (rfc, id, field, words) => {
    expect(ruleOf(rfc, id)[field]).toMatch(words);
  });

  it.each([
    [2578, '3.7', 'R-3.7-1', false],
    [3550, '8.2', 'R-8.2-11', false],
    [3550, '8.2', 'R-8.2-14', true],
    [1035, '2.3.4', 'R-2.3.4-i3', true],
    [1035, '4.1.1', 'R-4.1.1-i1', true],
  ])('RFC %i, section %s: %s is there: %s', (rfc, section, id, isThere) => {
    expect(rulesIn(readRfc(rfc), { section }).some((rule) => rule.id === id)).toBe(isThere);
  });
});
