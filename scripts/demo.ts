/** A short tour of the tools on RFC 9293, through the running Worker and the SDK's client. */
import { parseArgs } from 'node:util';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { z } from 'zod';
import { COMMON_FLAGS } from '../src/cli/options';
import { messageOf } from '../src/platform/errors';
import type { generateChecklist } from '../src/features/checklist/generate-checklist';
import type { getDefinitions } from '../src/features/definitions/get-definitions';
import type { getRelatedSections } from '../src/features/references/get-related-sections';
import type { getRequirements } from '../src/features/requirements/get-requirements';
import type { getRfcDependencies } from '../src/features/references/get-rfc-dependencies';
import type { getRfcStructure } from '../src/features/outline/get-rfc-structure';
import type { Tool } from '../src/kit/tools/tool';
import type { validateStatement } from '../src/features/statements/validate-statement';
import { call, connect, startServer } from './support/server';

const TCP = {
  rfc: 9293,
  section: '3.7.1',
  term: 'RCV.NXT',
  statement: 'Our receiver does not check the TCP checksum.',
};
const SAMPLE = {
  rfc: 99001,
  section: '3.1',
  term: 'wick token',
  statement: 'Our server reuses a wick token when it opens a session.',
};
const LINES_SHOWN = 4;
const WIDTH = 96;

function print(text: string): void {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  console.log(`  ${lines.join('\n      ')}`);
}

function printSome(lines: string[]): void {
  lines.slice(0, LINES_SHOWN).forEach(print);
  if (lines.length > LINES_SHOWN) print(`… and ${lines.length - LINES_SHOWN} more`);
}

async function tour(client: Client, { rfc, section, term, statement }: typeof TCP): Promise<void> {
  async function ask<T extends Pick<Tool, 'output'>>(
    name: string,
    more = {},
  ): Promise<z.output<T['output']>> {
    const reply = await call<z.output<T['output']>>(client, name, { rfc, ...more });
    console.log(`\n${name} ${JSON.stringify({ rfc, ...more })}`);
    return reply;
  }

  const { metadata, sections, _standing } = await ask<typeof getRfcStructure>('get_rfc_structure', {
    depth: 1,
  });
  print(`${metadata.title}, ${metadata.date}, ${_standing.status}`);
  printSome(sections.flatMap(({ number, title }) => (number ? `${number}. ${title}` : [])));

  const { requirements } = await ask<typeof getRequirements>('get_requirements', {
    section,
    level: 'mandatory',
  });
  printSome(requirements.map(({ id, level, text }) => `${id} [${level}] ${text}`));

  const [definition] = (await ask<typeof getDefinitions>('get_definitions', { term })).definitions;
  print(`${definition?.term} (§${definition?.section}): ${definition?.definition}`);

  const { normative } = await ask<typeof getRfcDependencies>('get_rfc_dependencies');
  printSome(normative.map(({ anchor, title }) => `[${anchor}] ${title}`));

  const { relatedSections } = await ask<typeof getRelatedSections>('get_related_sections', { section });
  printSome(relatedSections.map(({ number, title, relation }) => `${relation}: §${number} ${title}`));

  const { isValid, conflicts, _verdictNote } = await ask<typeof validateStatement>('validate_statement', {
    statement,
  });
  print(`isValid: ${isValid}. ${conflicts[0]?.reason ?? _verdictNote ?? ''}`);
  if (conflicts[0]) print(`${conflicts[0].requirement.id}: ${conflicts[0].requirement.text}`);

  const { markdown = '' } = await ask<typeof generateChecklist>('generate_checklist', {
    role: 'client',
    sections: [section],
  });
  printSome(markdown.split('\n').filter((line) => line.startsWith('- [ ]')));
}

async function withServer<T>(flags: string[], use: (client: Client) => Promise<T>): Promise<T> {
  const server = await startServer({ flags });
  try {
    return await use(await connect(server.url));
  } finally {
    await server.stop();
  }
}

const { values } = parseArgs({ options: { upstream: COMMON_FLAGS.upstream, mirror: COMMON_FLAGS.mirror } });
const flags = Object.entries(values).flatMap(([name, value]) => [`--${name}`, value]);
const failure = await withServer(flags, async (client) => {
  const unreachable = await call(client, 'get_rfc_structure', { rfc: TCP.rfc, depth: 1 }).then(
    () => undefined,
    messageOf,
  );
  if (!unreachable) await tour(client, TCP);
  return unreachable;
});
if (failure) {
  console.log(`RFC ${TCP.rfc} is out of reach: there is no network, and no mirror that holds it.`);
  print(failure);
  console.log('\nThis tour uses a SAMPLE DOCUMENT of this project instead. It is not a real RFC.');
  await withServer(['--mirror', 'samples'], (client) => tour(client, SAMPLE));
}
