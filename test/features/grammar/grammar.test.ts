import { beforeAll, describe, expect, it } from 'vitest';
import { describeCorpus, useRealCatalog } from '../../support/corpus';
import { LAMP, textRfc, xmlReferences, xmlRfc, xmlSection } from '../../support/documents';
import { call, collect, pages, refusal } from '../../support/mcp';
import { publish, reportErratum, upstream } from '../../support/upstream';
import { refreshCatalog } from '../../support/worker';

const abnf = (text) => `<sourcecode type="abnf"><![CDATA[${text}]]></sourcecode>`;
const withGrammar = (text, prose = '', cited = [], entry = {}) =>
  publish({
    xml: xmlRfc(
      xmlSection('1', 'Syntax', `<t>${prose}</t>${abnf(text)}`),
      xmlReferences('2', 'Normative References', cited),
    ),
    ...entry,
  });
const results = async (rfc, rule, ...inputs) => (await call('match_grammar', { rfc, rule, inputs })).results;
const verdicts = async (...args) => (await results(...args)).map(({ matches }) => matches);
const names = async (rfc, args = {}) =>
  (await collect('rules', 'get_grammar', { rfc, ...args })).map(({ name }) => name);
const codes = ({ _warnings }) => _warnings.map(({ code }) => code);

const base = withGrammar(
  'wick = 1*word\nword = ALPHA\nflame = "low" / "high" / "(" flame ")"\nsmoke = "grey"',
);
const lamp = withGrammar(
  `lamp = word "=" wick-name [";" level]
word = 1*DIGIT
wick-name = <wick, see [RFC${base}], Section 1>
level = %s"Max" / 1*2DIGIT / "x-" <a registered name>
lamps = 1#word
plain = 1*<any CHAR except CTLs or ";">
flame =/ "off"
fumes = smoke`,
  'A level MUST NOT exceed 50.',
  [base],
);
const erratum = reportErratum({
  rfc: lamp,
  status: 'verified',
  original: 'word = 1*DIGIT',
  corrected: 'word = ["-"] 1*DIGIT',
});
reportErratum({ rfc: lamp, status: 'rejected', original: 'lamps = 1#word', corrected: 'lamps = #word' });
const unreached = withGrammar('oil = "olive"');
const burner = withGrammar(`fuel = "gas" / "oil:" oil\noil = <oil, see [RFC${unreached}]>`, '', [unreached]);
const changer = withGrammar('word = ALPHA\nword = ALPHA / "_"', 'It replaces this rule.', [base], {
  updates: [base],
});

const dial = withGrammar('dial = 1*notch\nnotch = "1" / "2"\nknob = "round"', '', [], {
  updatedBy: [29001, 29002, 29003],
});
const updater = (number, text, prose, entry = {}) =>
  withGrammar(text, prose, [dial], { number, updates: [dial], ...entry });
updater(29001, 'notch = "2" / "3"', 'This rule replaces the old one.');
updater(29002, 'knob = "square"\nlever = "long"', 'Levers are new.');
updater(29003, 'notch = "9"', 'This rule replaces the old one.', { obsoletedBy: [29002] });
const hinge = withGrammar('hinge = "brass"');
const unreachedUpdater = 29004;
const door = withGrammar('door = "oak"', '', [], { updatedBy: [unreachedUpdater] });
withGrammar('latch = "iron"', '', [door], { number: unreachedUpdater, updates: [door] });
const dates = withGrammar('Date = "Date:" rfc1123-date\nrfc1123-date = 4DIGIT\nhost = 1*ALPHA');
const user = withGrammar(
  `Host = "Host:" host\nlink = "//" host\nday = <rfc1123-date, defined in [RFC${dates}]>\nlid = Hinge\nbolt = hinge`,
  `The rule "host" is from [RFC${dates}].`,
  [dates, hinge],
);
beforeAll(refreshCatalog);

describe('get_grammar', () => {
  it('lists the rules of the RFC, and with a rule, all that it needs in the scope of each RFC', async () => {
    expect(await names(lamp)).toEqual([
      'lamp',
      'word',
      'wick-name',
      'level',
      'lamps',
      'plain',
      'flame',
      'fumes',
    ]);
    const reply = await call('get_grammar', { rfc: lamp, rule: 'LAMP' });
    expect(reply.rules.filter(({ name }) => name === 'word')).toMatchObject([
      { rfc: lamp, definition: 'word = 1*DIGIT', section: '1', errata: [{ id: erratum }] },
      { rfc: base, definition: 'word = ALPHA' },
    ]);
    expect(reply.unresolved).toEqual([
      { name: 'level', rfc: lamp, reason: expect.stringContaining('a registered name') },
    ]);
    expect(reply.abnf).toContain(`wick = 1*word-rfc${base}\n`);
  });

  it('reads text across a page break, and leaves code, legends and examples out', async () => {
    const rfc = publish({
      text: textRfc(`1.  Syntax

   The syntax is given in ABNF.

      command = verb SP 1*DIGIT  ; a comment
      verb    = "LIGHT"

Example Group                Standards Track                    [Page 1]
\f
RFC 20000                 The Lantern Protocol                March 2021

              / "DIM"
         where the verb is one of these.

   The syntax of a glow is:

      glow = small-int

2.  Use

      burn = oil * hours;
      n = the number of lamps in the room
      verb="LIGHT"`),
    });
    expect(await names(rfc)).toEqual(['command', 'verb', 'glow']);
    expect(await names(rfc, { section: '2' })).toEqual([]);
    expect(await verdicts(rfc, 'command', 'dim 4', 'OFF 4')).toEqual([true, false]);
  });

  it('says when an RFC has no grammar, and names the nearest rules to an unknown one', async () => {
    const rfc = publish(LAMP);
    expect(await call('get_grammar', { rfc })).toMatchObject({
      count: 0,
      abnf: '',
      _sourceNote: expect.stringContaining('No ABNF'),
    });
    expect(await refusal('match_grammar', { rfc, rule: 'a', inputs: ['a'] })).toContain('No ABNF');
    expect(await refusal('get_grammar', { rfc: lamp, rule: 'wickname2' })).toContain(
      'The nearest are: wick-name',
    );
  });

  it('pages a large grammar, whose abnf joins up', async () => {
    const lines = Array.from({ length: 900 }, (_, n) => `rule-${n} = "a rather long string, number ${n}"\n`);
    const replies = await pages('get_grammar', { rfc: withGrammar(lines.join('')) });
    expect(replies.flatMap(({ rules }) => rules)).toHaveLength(900);
    expect(replies.map((reply) => reply.abnf).join('')).toBe(lines.join(''));
  });
});

describe('match_grammar', () => {
  it('gives the parts of a match, the place of a failure, and null only where the prose decides', async () => {
    const reply = await call('match_grammar', {
      rfc: lamp,
      rule: 'lamp',
      inputs: ['12=ab;7', '1=a;max', '1=a;x-y', '=a;x-y'],
    });
    expect(reply.results).toMatchObject([
      { matches: true, parts: expect.arrayContaining([{ rule: 'wick-name', text: 'ab', depth: 1 }]) },
      { matches: false, offset: 4, expected: ['%s"Max"', 'DIGIT', '"x-"'] },
      { matches: null, reason: expect.stringContaining('a registered name') },
      { matches: false, offset: 0 },
    ]);
    expect(codes(reply)).toContain('syntax_only');
    const { requirements } = await call('match_grammar', { rfc: lamp, rule: 'level', inputs: ['99'] });
    expect(requirements).toMatchObject([{ text: 'A level MUST NOT exceed 50.' }]);
  });

  it('shows what a verified erratum changes, and no other', async () => {
    const [changed, same] = await results(lamp, 'lamps', '-1', '');
    expect(changed).toMatchObject({
      matches: true,
      asPublished: { matches: false },
      withErrata: { matches: true, errata: [{ id: erratum }] },
    });
    expect([same.withErrata, same.asPublished]).toEqual([undefined, undefined]);
  });

  it('reads lists as a sender must write them, and sets given in prose', async () => {
    expect(await results(lamp, 'lamps', '1 , 2', '1,,2')).toMatchObject([
      { matches: true },
      { matches: false, reason: expect.stringContaining('recipient') },
    ]);
    expect(await verdicts(lamp, 'plain', ' a,b ', 'a;b', 'a\n', '')).toEqual([true, false, false, false]);
  });

  it('extends and replaces the rules of another RFC, and says when an origin is inferred', async () => {
    expect(await verdicts(lamp, 'flame', 'low', '(off)', 'on')).toEqual([true, true, false]);
    expect(await verdicts(base, 'flame', 'off')).toEqual([false]);
    expect(await verdicts(changer, 'wick', 'a_b')).toEqual([true]);
    expect(codes(await call('match_grammar', { rfc: lamp, rule: 'fumes', inputs: ['grey'] }))).toContain(
      'import_inferred',
    );
  });

  it('runs the rule that a current updating RFC puts in the place of another', async () => {
    const reason = 'Replaced since: notch (RFC 29001 §1).';
    expect(await results(dial, 'dial', '23', '12', '9')).toEqual([
      expect.objectContaining({ matches: true, asPublished: { matches: false }, reason }),
      expect.objectContaining({ matches: false, offset: 0, asPublished: { matches: true }, reason }),
      expect.not.objectContaining({ asPublished: expect.anything() }),
    ]);
    const { rules } = await call('get_grammar', { rfc: dial, rule: 'notch' });
    expect(rules[0].replacedBy).toEqual({ rfc: 29001, section: '1', definition: 'notch = "2" / "3"' });
  });

  it("lets an updating RFC's rule decide nothing by its name alone", async () => {
    expect(await verdicts(dial, 'knob', 'round', 'square', 'oval')).toEqual([true, null, false]);
  });

  it('withholds a match while an updating RFC is out of reach', async () => {
    upstream.fault = (url) => url.includes(`rfc${unreachedUpdater}.`) && 'reset';
    const reply = await call('match_grammar', { rfc: door, rule: 'door', inputs: ['oak', 'elm'] });
    expect(reply.results).toMatchObject([
      { matches: null, asPublished: { matches: true } },
      { matches: false },
    ]);
    expect(codes(reply)).toContain('updates_unknown');
    upstream.fault = () => undefined;
    expect(await verdicts(door, 'door', 'oak')).toEqual([true]);
  });

  it('takes no rule for a name that is only like it', async () => {
    expect(await verdicts(user, 'link', '//lamp', '//Host:lamp')).toEqual([true, false]);
    expect(await verdicts(user, 'host', 'lamp')).toEqual([true]);
    expect(await verdicts(user, 'day', '2021', 'Date:2021')).toEqual([true, false]);
    expect(await results(user, 'lid', 'brass')).toMatchObject([
      { matches: null, reason: expect.stringContaining('defined neither') },
    ]);
    expect(await results(user, 'bolt', 'brass')).toMatchObject([
      { matches: null, reason: `It matches if hinge is that of RFC ${hinge} §1; the RFC does not say so.` },
    ]);
  });

  it('answers for the rule of another RFC only if it changes that grammar, and says whose it is', async () => {
    expect((await call('match_grammar', { rfc: 29001, rule: 'dial', inputs: ['3'] })).definedIn).toBe(dial);
    expect(await refusal('match_grammar', { rfc: 29002, rule: 'dial', inputs: ['1'] })).toContain(
      'The nearest are',
    );
  });

  it('is null where two definitions disagree, until a section is named', async () => {
    const rfc = publish({
      xml: xmlRfc(
        xmlSection('1', 'Old', abnf('size = 1*2DIGIT')) + xmlSection('2', 'New', abnf('size = 1*3DIGIT')),
      ),
    });
    expect(await verdicts(rfc, 'size', '12', '123', 'x')).toEqual([true, null, false]);
    expect(
      (await call('match_grammar', { rfc, rule: 'size', section: '2', inputs: ['123'] })).results[0].matches,
    ).toBe(true);
  });

  it('counts octets or code points as the grammar does, and offsets in characters', async () => {
    expect(await results(withGrammar('name = *(%xC2-F4 1*%x80-BF)'), 'name', 'é😀', 'é😀!')).toMatchObject([
      { matches: true },
      { offset: 2 },
    ]);
    expect(await verdicts(withGrammar('name = 2%xA0-10FFFF'), 'name', 'é😀', 'é')).toEqual([true, false]);
  });

  it('allows the white space that an older notation implies, but not inside a word', async () => {
    const rfc = withGrammar(
      'Glow = "Glow" ":" 1#( size | "off" )\nsize = 1*DIGIT',
      'This BNF has implied LWS.',
    );
    expect(await verdicts(rfc, 'Glow', 'Glow: 12 ,, off', 'Glow: 1 2')).toEqual([true, false]);
  });

  it('answers what it can while an import is out of reach, and the rest once it is back', async () => {
    upstream.fault = (url) => url.includes(`rfc${unreached}.`) && 'reset';
    const reply = await call('match_grammar', {
      rfc: burner,
      rule: 'fuel',
      inputs: ['gas', 'coal', 'oil:olive'],
    });
    expect(reply.results.map(({ matches }) => matches)).toEqual([true, false, null]);
    expect(codes(reply)).toContain('import_out_of_reach');
    upstream.fault = () => undefined;
    expect(await verdicts(burner, 'fuel', 'oil:olive')).toEqual([true]);
  });

  it('tests all of a long input within the size of a reply, and refuses what is past the limits', async () => {
    expect(await results(lamp, 'plain', `${'a'.repeat(50_000)};`)).toMatchObject([
      { offset: 50_000, truncated: true },
    ]);
    expect(await verdicts(lamp, 'lamps', ...Array(50).fill(`${'1,'.repeat(500)}1`))).toEqual(
      Array(50).fill(true),
    );
    for (const inputs of [[], Array(51).fill('a'), ['a'.repeat(60_001)]])
      expect(await refusal('match_grammar', { rfc: lamp, rule: 'plain', inputs })).toContain(
        '1 to 50 strings',
      );
  });
});

describeCorpus('published grammars', () => {
  beforeAll(useRealCatalog, 120_000);

  it.each([
    [3986, 'URI', 'http://[::ffff:192.0.2.250]/a', 'http://a/b c'],
    [9110, 'From', 'Lamp (brass) <lamp@example.org>', 'lamp'],
    [2616, 'Host', 'Host: example.org:80', 'Host: a b'],
    [6265, 'sane-cookie-date', 'Wed, 09 Jun 2021 10:18:14 GMT', 'Date: Wed, 09 Jun 2021 10:18:14 GMT'],
    [2616, 'http_URL', 'http://abc.com:80/~smith/home.html', 'http://Host: abc.com/'],
    [6265, 'path-av', 'Path=/docs', 'Path=a;b'],
    [3261, 'IPv6address', '2001:db8::192.0.2.1', '1:2:3'],
    [6532, 'addr-spec', 'jörg@example.org', 'jörg'],
    [8141, 'namestring', 'urn:example:lamp', 'urn:example'],
    [2812, 'message', 'PRIVMSG #lamps :lit\r\n', 'PRIVMSG'],
  ])(
    'RFC %i: %s',
    async (rfc, rule, valid, invalid) => {
      expect(await verdicts(rfc, rule, valid, invalid)).toEqual([true, false]);
    },
    60_000,
  );

  it('RFC 3986 has no rule URL', async () => {
    expect(await refusal('match_grammar', { rfc: 3986, rule: 'URL', inputs: ['a'] })).toContain(
      'nearest are: URI,',
    );
  }, 60_000);
});
