import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultRules } from '../../../src/rfc/document/document';
import { withClauses } from '../../../src/rfc/requirements/clauses';
import { findKeywordUses } from '../../../src/rfc/requirements/find';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

/** Each clause as "subject | action | condition | exception", with "-" for a field that is left out. */
function clauses(content: string, title = 'Rules') {
  const xml = xmlRfc(xmlSection('1', title, content.startsWith('<') ? content : `<t>${content}</t>`));
  return defaultRules(readFixture({ xml })).map(brief);
}

function brief({ subject = '-', action = '-', condition = '-', exception = '-' }) {
  return [subject, action, condition, exception].join(' | ').replace(/(?: \| -)+$/, '');
}

function table(name: string, rows: string[][]) {
  describe(name, () => {
    it.each(rows)('%s', (content, ...expected) => expect(clauses(content)).toEqual(expected));
  });
}

table('subjects', [
  ['A Lantern client MUST trim the wick (MUST-3).', 'lantern client | trim the wick (MUST-3)'],
  ['However, all servers therefore SHOULD glow.', 'servers | glow'],
  ['Both the client and the server MUST glow.', 'client and server | glow'],
  ['Clients, proxies, and servers MUST glow.', 'clients, proxies, and servers | glow'],
  ['The "wick" parameter (see Section 2) MUST be short.', 'wick parameter | be short'],
  ['Note that the server MUST glow.', 'server | glow'],
  ['This means that servers MUST glow.', 'servers | glow'],
  ['The wick is short and the server MUST trim it.', 'server | trim it'],
  ['The wick is short; the AS MUST trim it.', 'as | trim it'],
  ['The wick is lit and Host A MUST trim it.', 'host a | trim it'],
  ['No lamp MAY glow twice.', 'no lamp | glow twice'],
  ['The use of wax as specified in [WAX] is RECOMMENDED.', 'use of wax | - | as specified in [WAX]'],
  ['A frame carries a token, which MUST be unique.', 'token | be unique'],
  ['There MUST be a way to dim it.', '- | be a way to dim it'],
  ['This MUST be repeated.', '- | be repeated'],
]);

table('a clause on the subject is a condition', [
  ['A server that receives a spark MUST glow.', 'server | glow | receives a spark'],
  ['A server that receives oil, wax, or gas MUST glow.', 'server | glow | receives oil, wax, or gas'],
  ['A server that gets more oil than it needs MAY glow.', 'server | glow | gets more oil than it needs'],
  ['An origin server without a wick MUST NOT glow.', 'origin server | glow | without a wick'],
  ['Frames sent by the client MUST be lit.', 'frames | be lit | sent by the client'],
  ['Servers supporting wax MAY melt it.', 'servers | melt it | supporting wax'],
  ['The signing key MUST be new.', 'signing key | be new'],
  ['A route set with one entry MUST be kept.', 'route set with one entry | be kept'],
  ['It is lit and a lamp holding a wick or a coil MUST glow.', 'lamp | glow | holding a wick or a coil'],
]);

table('conditions and exceptions', [
  ['If the wick is wet, the server MUST wait.', 'server | wait | the wick is wet'],
  ['If the wick is wet the server MUST wait.', 'server | wait | the wick is wet'],
  ['If it is wet, cold, or short, then servers MUST wait.', 'servers | wait | it is wet, cold, or short'],
  ['If it has Wick: wet, that server MUST wait.', 'server | wait | it has Wick: wet'],
  ['Upon receipt of a spark, a lamp MUST glow.', 'lamp | glow | Upon receipt of a spark'],
  ['A server, if it is dark, MAY glow.', 'server | glow | it is dark'],
  ['A server MUST, when it is dark, glow.', 'server | glow | it is dark'],
  ['A server MUST glow when it is dark, unless it is empty.', 'server | glow | it is dark | it is empty'],
  ['Unless told otherwise, a server MUST glow.', 'server | glow | - | told otherwise'],
  ['A server MUST glow except when it is empty.', 'server | glow | - | it is empty'],
  ['A server MUST glow (unless it is empty).', 'server | glow (unless it is empty) | - | it is empty'],
  [
    'A server MUST glow unless it is wet, or the oil is gone.',
    'server | glow | - | it is wet, or the oil is gone',
  ],
  ['A server MAY glow only if it is dark.', 'server | glow only if it is dark | it is dark'],
  ['A server MUST glow, because moths need it.', 'server | glow'],
  ['A server MUST glow even if it is day.', 'server | glow even if it is day'],
  ['A server MUST check if the wick is dry.', 'server | check if the wick is dry'],
  [
    'A server MUST glow if it is dark and dim if it is day.',
    'server | glow if it is dark and dim if it is day',
  ],
  ['For example, a server MAY glow.', 'server | glow'],
]);

table('several keywords', [
  ['A server MUST glow and MUST NOT smoke.', 'server | glow', 'server | smoke'],
  ['The field is one octet and MUST be zero.', 'field | be zero'],
  ['A client MUST knock; the server then opens the door and MAY glow.', 'client | knock', 'server | glow'],
  [
    'If it is dark, a lamp MUST glow, otherwise it MUST dim.',
    'lamp | glow | it is dark',
    'lamp | dim | otherwise',
  ],
  [
    'If the oil is bad, the lamp MUST NOT be lit and a new lamp SHOULD be fetched.',
    'lamp | be lit | the oil is bad',
    'new lamp | be fetched | the oil is bad',
  ],
  ['If it is dark, a server MUST glow; clients MAY sleep.', 'server | glow | it is dark', 'clients | sleep'],
  [
    'A client MUST send oil, and if the wick is wet, the server MAY refuse it.',
    'client | send oil',
    'server | refuse it | the wick is wet',
  ],
  [
    'A server MUST glow (clients MAY watch) at night.',
    'server | glow (clients MAY watch) at night',
    'clients | watch',
  ],
]);

table('pronouns', [
  ['If a server receives a spark, it MUST glow.', 'server | glow | a server receives a spark'],
  ['If a server receives a spark, it MUST be ignored.', 'spark | be ignored | a server receives a spark'],
  ['If a spark is received by a server, it MUST glow.', '- | glow | a spark is received by a server'],
  ['If the LMP finds no oil, it MUST stop.', 'lmp | stop | the LMP finds no oil'],
  ['A client lights the lamp. The wick is dry. It MUST then wait.', 'client | then wait'],
  ['The Wick field is one octet. It MUST be zero.', 'wick field | be zero'],
  ['The Wick field is one octet. This field MUST be zero.', 'this field | be zero'],
  ['Servers keep oil. A lamp is small. They MUST share it.', 'servers | share it'],
  ['A lamp has a knob. It MUST be possible to dim it.', '- | be possible to dim it'],
  ['If a handshake fails, it MUST NOT retry.', '- | retry | a handshake fails'],
  [
    'It is null (meaning that if the server has no oil, it MUST NOT glow).',
    'server | glow | the server has no oil',
  ],
]);

table('adjectives', [
  ['It is RECOMMENDED that servers use dry wicks.', 'servers | use dry wicks'],
  ['It is RECOMMENDED that the wick be dry.', 'wick | be dry'],
  ['It is NOT RECOMMENDED to burn wax.', '- | burn wax'],
  ['Servers are REQUIRED to glow.', 'servers | glow'],
  ['The wick is OPTIONAL if the lamp is electric.', 'wick | - | the lamp is electric'],
  ['A frame ends with an OPTIONAL comment.', 'comment'],
]);

table('lists', [
  ['<dl><dt>Wick (4 bits):</dt><dd>MUST be 0 unless it is lit.</dd></dl>', 'wick | be 0 | - | it is lit'],
  ['<dl><dt>Wick:</dt><dd>This field MUST be 0.</dd></dl>', 'wick | be 0'],
  ['<dl><dt>Wick:</dt><dd>The server MUST trim it.</dd></dl>', 'server | trim it'],
  ['<dl><dt>oil_type</dt><dd>REQUIRED. The kind of oil.</dd></dl>', 'oil_type'],
  ['<dl><dt>Note:</dt><dd>This field MUST be 0.</dd></dl>', 'this field | be 0'],
  [
    '<t>When it is dark, a server:</t><ul><li>MUST glow.</li><li>MAY hum if it is alone.</li></ul>',
    'server | glow | it is dark',
    'server | hum | it is dark; it is alone',
  ],
]);

describe('the section title', () => {
  it.each([
    ['<t>This option MUST be short.</t>', 'this option | be short'],
    ['<dl><dt>Description:</dt><dd>MUST be short.</dd></dl>', 'wick option | be short'],
    ['<t>This field MUST be short.</t>', 'this field | be short'],
  ])('%s', (content, expected) => expect(clauses(content, 'Wick Option')).toEqual([expected]));
});

it('takes every action and exception word for word from its sentence', () => {
  const words =
    'MUST MAY NOT REQUIRED if unless that which and it the server is sent , ; : ( ) " -- only'.split(' ');
  const sentence = fc
    .array(fc.constantFrom(...words), { maxLength: 30 })
    .map((parts) => `${parts.join(' ')}.`);
  fc.assert(
    fc.property(sentence, (text) => {
      const sections = [{ title: 'Rules', depth: 1, blocks: [{ type: 'text', text }] }];
      for (const { text, action = '', exception = '' } of withClauses(findKeywordUses(sections), sections)) {
        for (const part of [action, ...exception.split('; ')]) expect(text).toContain(part);
      }
    }),
    { seed: 4, numRuns: 2000 },
  );
});

describeCorpus('real RFCs', () => {
  const rules = (rfc: number, section: string) =>
    defaultRules(readRfc(rfc)).filter(
      ({ sectionIndex }) => readRfc(rfc).sections[sectionIndex].number === section,
    );

  it('reads the worked example', () => {
    expect(brief(rules(9293, '3.5')[0])).toBe(
      'tcp implementation | support simultaneous open attempts (MUST-10)',
    );
  });

  it('gives two keywords their own actions and the one condition', () => {
    const pair = rules(9114, '3.3').filter(({ text }) => text.includes('certificate is not acceptable'));
    expect(pair.map(({ level, subject }) => `${subject} ${level}`)).toEqual([
      'connection MUST NOT',
      'new connection SHOULD',
    ]);
    expect(pair.map(({ action }) => action)).toEqual(['be reused', 'be established for the new origin']);
    for (const { condition } of pair) expect(condition).toMatch(/^the certificate is not acceptable/);
  });

  it("takes a list's term for the subject", () => {
    const reserved = rules(6455, '5.2').find(({ text }) => text.startsWith('MUST be 0'));
    expect(reserved).toMatchObject({ subject: 'rsv1, rsv2, rsv3', action: 'be 0' });
    expect(reserved.exception).toMatch(/^an extension is negotiated/);
    const parameters = rules(6749, '4.1.1').map(({ subject, level }) => `${subject} ${level}`);
    expect(parameters).toEqual(
      expect.arrayContaining(['response_type REQUIRED', 'response_type MUST', 'state RECOMMENDED']),
    );
  });

  it('follows a pronoun into the sentence before', () => {
    const [, pong, soon] = rules(6455, '5.5.2');
    expect(pong.exception).toBe('it already received a Close frame');
    expect(soon).toMatchObject({ level: 'SHOULD', subject: 'endpoint' });
  });
});
