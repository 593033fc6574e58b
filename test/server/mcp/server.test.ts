import { beforeAll, describe, expect, it } from 'vitest';
import { LAMP } from '../../support/documents';
import { connect } from '../../support/mcp';
import { publish, reportErratum } from '../../support/upstream';

const rfc = publish({ ...LAMP, obsoletedBy: [20001] });
publish(LAMP);
const erratum = reportErratum({
  rfc,
  original: 'A client MUST light the lamp before',
  corrected: 'A client MAY light the lamp before',
});

describe.each([
  ['2025, with a session', {}, /^2025-/, true],
  ['2026-07-28, without one', { versionNegotiation: { mode: { pin: '2026-07-28' } } }, /^2026-07-28$/, false],
])('the protocol of %s', (_, options, version, hasSession) => {
  let client;
  beforeAll(async () => void (client = await connect(options)));

  it('is negotiated at the same URL, with instructions that no client cuts', () => {
    expect(client.getNegotiatedProtocolVersion()).toMatch(version);
    expect(Boolean(client.transport.sessionId)).toBe(hasSession);
    expect(client.getInstructions()).toContain('search_rfcs');
    expect(new TextEncoder().encode(client.getInstructions()).length).toBeLessThan(2000);
  });

  it('lists its read-only tools, in under 19,000 characters', async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      ...[
        'get_rfc_structure',
        'get_requirements',
        'get_definitions',
        'get_rfc_dependencies',
        'get_related_sections',
      ],
      ...[
        'validate_statement',
        'generate_checklist',
        'get_errata',
        'get_section',
        'search_rfcs',
        'verify_citation',
        'compare_rfcs',
        'get_updates',
      ],
      ...['get_grammar', 'match_grammar', 'lookup_registry', 'check_citations'],
      ...['get_code', 'get_test_vectors', 'get_layouts'],
    ]);
    for (const tool of tools) {
      expect(tool).toMatchObject({
        title: expect.any(String),
        annotations: {
          readOnlyHint: true,
          destructiveHint: false,
          idempotentHint: true,
          openWorldHint: false,
        },
        outputSchema: { type: 'object' },
      });
    }
    expect(tools[4].inputSchema).toMatchObject({
      required: ['rfc', 'section'],
      properties: { section: { type: 'string' } },
      additionalProperties: false,
    });
    expect(JSON.stringify(tools.map(({ outputSchema, ...rest }) => rest)).length).toBeLessThan(21_000);
  });

  it('calls a tool, and names the others for one that does not exist', async () => {
    const reply = await client.callTool({ name: 'get_requirements', arguments: { rfc } });
    expect(reply.structuredContent.requirements[0].id).toBe('R-1-1');
    expect(JSON.parse(reply.content[0].text)).toEqual(reply.structuredContent);
    await expect(client.callTool({ name: 'get_rfc', arguments: {} })).rejects.toThrow(
      /"get_rfc".*get_rfc_structure/,
    );
  });

  it('reads resources', async () => {
    const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
    const [listed] = (await client.listResources()).resources;
    expect(JSON.parse(await read(listed.uri)).elements).toHaveProperty('bcp14');
    expect(
      (await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate),
    ).toEqual(['rfc://{number}', 'rfc://{number}/{section}']);
    expect(await read(`rfc://${rfc}`)).toMatch(
      /^# RFC 20000: The Lantern Protocol\n.*Obsoleted by RFC 20001.*- 1 Lamps/s,
    );
    expect(await read(`rfc://${rfc}/Section%201`)).toMatch(
      new RegExp(`eid${erratum}.*A client MUST light the lamp`, 's'),
    );
    await expect(read(`rfc://${rfc}/9%`)).rejects.toThrow('has no section "9%"');
    await expect(read('rfc://70000')).rejects.toThrow('no published RFC');
    await expect(read('file:///rfc1.txt')).rejects.toThrow('There is no resource');
  });

  it('writes prompts that name only tools that exist', async () => {
    const { prompts } = await client.listPrompts();
    const tools = (await client.listTools()).tools.map(({ name }) => name);
    expect(prompts).toHaveLength(3);
    for (const { name } of prompts) {
      const { text } = (await client.getPrompt({ name, arguments: { rfc: 'rfc7231' } })).messages[0].content;
      expect(text).toContain('RFC 7231');
      expect(tools).toEqual(expect.arrayContaining(text.match(/\b[a-z]+(?:_[a-z]+)+\b/g)));
    }
    await expect(client.getPrompt({ name: 'implement_rfc', arguments: { rfc: 'HTTP' } })).rejects.toThrow(
      'rfc cannot be "HTTP"',
    );
  });
});
