import { describe, expect, it } from 'vitest';
import { defaultRules, type Document } from '../../../src/rfc/document/document';
import { roleFilter, roleNames } from '../../../src/rfc/requirements/roles/filter';
import { xmlRfc, xmlSection } from '../../support/documents';
import { describeCorpus, readFixture, readRfc } from '../../support/read';

const paragraphs = (...texts: string[]) =>
  texts.map((text) => (text.startsWith('<') ? text : `<t>${text}</t>`)).join('');
const ENDS = ['A client MUST knock.', 'A client MAY wait.', 'A server MUST open.', 'A server MAY close.'];

/** Section 1 makes the cast; section 2 holds the rules in question. */
function rfcWith(content: string[], { cast = ENDS, title = 'Rules' } = {}) {
  return readFixture({
    xml: xmlRfc(
      xmlSection('1', 'Overview', paragraphs(...cast)) + xmlSection('2', title, paragraphs(...content)),
    ),
  });
}

const rules = (rfc: Document, { section = '2', role = 'both' } = {}) =>
  defaultRules(rfc)
    .filter(({ sectionIndex }) => rfc.sections[sectionIndex].number === section)
    .filter(roleFilter(rfc, role));

/** The roles of the last rule, and the sides that keep it. */
function binding(rfc: Document) {
  const rule = rules(rfc).at(-1);
  const sides = ['client', 'server'].filter((role) => rules(rfc, { role }).includes(rule));
  return `${rule.roles?.join(', ') ?? '?'}: ${sides.join(' and ') || 'neither'}`;
}

const UNTOLD = '?: client and server';

describe('whom a rule binds', () => {
  it.each([
    ['Conforming LNTP servers MUST glow.', 'server: server'],
    ['Client implementations MUST glow.', 'client: client'],
    ['Implementations of servers MUST glow.', 'server: server'],
    ['Clients and servers MUST glow.', 'client, server: client and server'],
    ['A user agent MUST glow.', 'user agent: client'],
    ['An origin server MUST glow.', 'origin server: server'],
    ['An endpoint MUST glow.', 'endpoint: client and server'],
    ['A recipient MUST glow.', 'recipient: client and server'],
    ['An HTTP/1.1 proxy MUST glow.', 'proxy: neither'],
    ['A cache recipient MUST glow.', 'cache: neither'],
    ['Operators SHOULD buy oil.', 'operator: neither'],
    ['Operators MUST be able to dim it.', UNTOLD],
    ['Servers that proxy to a lamp MUST glow.', 'server: server'],
    ['The wick length MUST be defined.', UNTOLD],
    ['If a server has no oil, it MUST stop.', 'server: server'],
    ['The wick MUST be trimmed by the client.', 'client: client'],
    ['The wick MUST be checked by clients and by servers.', 'client, server: client and server'],
    ['Wax is OPTIONAL for servers.', 'server: server'],
    ['The wick MUST be set to the length chosen by the client.', UNTOLD],
    ['The client identifier MUST be unique.', UNTOLD],
    ['Wicks MUST be dry.', UNTOLD],
    ['IANA MUST keep a list.', 'specification: neither'],
    ['Future documents MAY define more oils.', 'specification: neither'],
    ['Extensions MUST describe how they burn.', 'specification: neither'],
    ['New oils MUST be registered with IANA.', 'specification: neither'],
    ['The extension MUST contain a wick.', UNTOLD],
    ['Future packets MUST carry the new wick.', UNTOLD],
    ['The request MUST contain a wick.', 'client: client'],
    ['The response to a request MUST contain oil.', 'server: server'],
    ['A request with no wick MUST be rejected.', 'server: server'],
    ['A request or response with no wick MUST be rejected.', UNTOLD],
    ['Frames sent by the server MUST be lit.', 'server: server'],
    ['Frames sent by the server MUST be ignored.', 'client: client'],
    ['An error MUST be returned.', 'server: server'],
    ['The wick MUST be sent by the server along with oil.', 'server: server'],
    ['The ClientHello MUST contain a wick.', 'client: client'],
    ['The server-final-message MUST contain a wick.', 'server: server'],
    ['Old wicks MUST be revoked.', UNTOLD],
    ['Old wicks MUST be trimmed.', UNTOLD],
    ['A wet wick MUST result in an error response.', 'server: server'],
    ['In a request or a response, an error MUST be returned.', UNTOLD],
    ['Oil between the client and the server MUST be removed.', UNTOLD],
    ['A request wick is RECOMMENDED.', 'client: client'],
    ['Counting request wicks is RECOMMENDED.', UNTOLD],
    ['If the client sends no oil, the lamp MUST be closed.', UNTOLD],
    ['If the server has no oil, the lamp MUST be closed.', UNTOLD],
    ['<t>The client builds a lamp as follows:</t><ul><li>The wick MUST be dry.</li></ul>', 'client: client'],
  ])('%s', (text, expected) => expect(binding(rfcWith([text]))).toBe(expected));

  it.each([
    ['Client Behavior', 'The wick MUST be dry.', 'client: client'],
    ['Client and Server Behavior', 'The wick MUST be dry.', UNTOLD],
    ['Client Wicks', 'The wick MUST be dry.', 'client: client'],
    ['Client Wick Response', 'The wick MUST be dry.', UNTOLD],
    ['Proxy Behavior', 'The response MUST be dry.', UNTOLD],
    ['Server Name', 'The wick MUST be dry.', UNTOLD],
    ['IANA Considerations', 'Names MUST be encoded as specified above.', UNTOLD],
    ['IANA Considerations', 'Each entry MUST have a name.', 'specification: neither'],
    ['IANA Considerations', 'The Wick header field MUST NOT appear twice.', UNTOLD],
  ])('under "%s": %s', (title, text, expected) => {
    expect(binding(rfcWith([text], { title }))).toBe(expected);
  });
});

it('marks a role that comes from clues as inferred', () => {
  const [named, implied] = rules(rfcWith(['A client MUST glow.', 'The request MUST contain a wick.']));
  expect([named.rolesInferred, implied.rolesInferred]).toEqual([undefined, true]);
});

describe('a rule that names nobody, among rules that do', () => {
  const thrice = (party: string) => ['glow', 'burn', 'dim'].map((verb) => `${party} MUST ${verb}.`);
  const [proxies, authors, servers] = ['A proxy', 'Future documents', 'A server'].map(thrice);

  it.each([
    ['Wicks', proxies, 'The wick MUST be dry.', UNTOLD],
    ['Oils', authors, 'Unknown oils MUST be ignored.', UNTOLD],
    ['Oils', servers, 'The oil MUST be preserved.', UNTOLD],
    ['Oils', servers, 'Oil is REQUIRED to glow.', UNTOLD],
  ])('under "%s", case %#', (title, around, text, expected) => {
    const cast = [...ENDS, ...ENDS];
    expect(binding(rfcWith([...around, text], { cast, title }))).toBe(expected);
  });
});

describe('what an RFC teaches about its own roles', () => {
  const twice = (party: string) => [`The ${party} MUST accept oil.`, `The ${party} MUST reject wax.`];

  it.each([
    [
      'that peers share their rules',
      [...ENDS, ...twice('endpoint'), ...twice('peer')],
      'An error MUST be returned.',
      UNTOLD,
    ],
    [
      'a defined kind of server',
      [...ENDS, '<dl><dt>registrar:</dt><dd>A server that keeps the list of lamps.</dd></dl>'],
      'A registrar MUST glow.',
      'registrar: server',
    ],
    [
      'a user agent that is both',
      [
        ...ENDS,
        '<dl><dt>user agent:</dt><dd>An entity that can act as both a client and a server.</dd></dl>',
      ],
      'A user agent MUST glow.',
      'user agent: client and server',
    ],
    [
      'an abbreviation, though it sometimes acts as a client',
      [...ENDS, 'A Wick Server (WS) holds oil. To fetch it, the WS acts as a client.', ...twice('WS')],
      'The WS MUST glow.',
      'ws: server',
    ],
    [
      'the party opposite the client',
      [...twice('client'), ...twice('Lamp')],
      'The Lamp MUST glow.',
      'lamp: server',
    ],
    [
      'a party whose verbs have a comma after them',
      [...ENDS, 'The Lamp MUST verify, and store, oil.', 'The Lamp MUST reject, and log, wax.'],
      'The Lamp MUST glow.',
      'lamp: client and server',
    ],
    [
      'a party whose side is unknown',
      [...ENDS, ...twice('Lamp')],
      'The Lamp MUST glow.',
      'lamp: client and server',
    ],
    [
      'initiator and responder',
      [...twice('initiator'), ...twice('responder')],
      'The responder MUST glow.',
      'responder: server',
    ],
    [
      'a proxy that is the far end',
      [...twice('client'), ...twice('proxy')],
      'The proxy MUST glow.',
      'proxy: server',
    ],
    [
      'a gateway that has most of the rules',
      [...ENDS, ...twice('gateway')],
      'The gateway MUST glow.',
      'gateway: client and server',
    ],
    ['an initiator that may be either', ENDS, 'The initiator MUST glow.', 'initiator: client and server'],
    [
      'that routers are no third party',
      [...twice('host'), ...twice('router')],
      'A router MUST glow.',
      'router: client and server',
    ],
    [
      'a receiver that only takes commands',
      [...ENDS, 'The receiver sends a reply. The receiver rejects a command. The receiver returns a reply.'],
      'The receiver MUST glow.',
      'receiver: server',
    ],
  ])('%s', (_, cast, text, expected) => expect(binding(rfcWith([text], { cast }))).toBe(expected));
});

describe('the role argument', () => {
  const parties = [
    'client',
    'user agent',
    'LNTP server',
    'origin server',
    'proxy',
    'intermediary',
    'cache',
    'sender',
    'recipient',
  ];
  const rfc = rfcWith([...parties.map((party) => `The ${party} MUST glow.`), 'IANA MUST keep a list.']);
  const kept = (role: string) =>
    rules(rfc, { role })
      .map(({ roles }) => roles[0])
      .join(', ');

  it.each([
    ['client', 'client, user agent, sender, recipient'],
    ['The User-Agents', 'client, user agent, sender, recipient'],
    ['LNTP servers', 'server, origin server, sender, recipient'],
    ['Proxies', 'client, server, proxy, intermediary, sender, recipient'],
    ['caches', 'intermediary, cache, sender, recipient'],
    ['specification', 'specification'],
  ])('%s', (role, expected) => expect(kept(role)).toBe(expected));

  it("keeps a recipient's rules from a sender, and nothing from both", () => {
    expect(kept('sender')).not.toContain('recipient');
    expect(rules(rfc, { role: 'BOTH' })).toHaveLength(parties.length + 1);
  });

  it.each(['toaster', 'ftp server', 'constructor'])('knows no %s', (role) => {
    expect(roleFilter(rfc, role)).toBeUndefined();
    expect(roleNames(rfc).join(', ')).toMatch(/^client, server, both.*proxy/);
  });

  it('takes client and server where the RFC names neither', () => {
    const peers = rfcWith(['A speaker MUST glow.'], { cast: [] });
    expect(rules(peers, { role: 'Server' })).toHaveLength(1);
  });
});

describeCorpus('real RFCs', () => {
  it.each([
    [9110, '10.2.4', 'generate a Server header field', 'server', 'client'],
    [6455, '4.1', 'The request MUST contain', 'client', 'server'],
    [3261, '10.3', 'A registrar MUST', 'server', 'client'],
    [8011, '4.2.1.2', 'Printer MUST return', 'server', 'client'],
    [9200, '5.10.1', 'The RS MUST', 'server', 'client'],
    [9110, '7.6.3', 'A proxy MUST send', 'proxy', 'origin server'],
  ])('RFC %i §%s: "%s" binds the %s and not the %s', (rfc, section, phrase, own, other) => {
    const has = (role: string) =>
      rules(readRfc(rfc), { section, role }).some(({ text }) => text.includes(phrase));
    expect([has(own), has(other)]).toEqual([true, false]);
  });
});
