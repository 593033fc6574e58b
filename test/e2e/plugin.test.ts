import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bin, version } from '../../package.json';
import { overStdio, temporaryFolder } from './support';

const read = (...path) => readFileSync(join(...path), 'utf8');
const [listed] = JSON.parse(read('.claude-plugin/marketplace.json')).plugins;

it('is listed under its name, has the version of the package, and starts its command', () => {
  expect(JSON.parse(read(listed.source, '.claude-plugin/plugin.json'))).toMatchObject({
    name: listed.name,
    version,
  });
  expect(bin).toHaveProperty([JSON.parse(read(listed.source, '.mcp.json')).mcpServers.rfc.command]);
});

it('has skills that name only tools, arguments and fields that exist', async () => {
  const { client } = await overStdio(temporaryFolder());
  const { tools } = await client.listTools();
  const skills = readdirSync(join(listed.source, 'skills'));
  expect(skills).toHaveLength(3);
  for (const skill of skills) {
    const text = read(listed.source, 'skills', skill, 'SKILL.md');
    expect(text).toMatch(new RegExp(`^---\nname: ${skill}\ndescription: [^:\n]{1,1024}\n---\n`));
    expect(text).toContain('never from memory');
    const calls = [...text.matchAll(/`(\w+) \{([^}]*)\}`/g)];
    expect(calls.map(([, name]) => name)).toEqual(text.match(/\b[a-z]+(?:_[a-z]+)+\b/g));
    for (const [call, name, list] of calls) {
      const { properties = {}, required } = tools.find((tool) => tool.name === name)?.inputSchema ?? {};
      expect(Object.keys(properties), call).toEqual(expect.arrayContaining(list.split(', ')));
      expect(list.split(', '), call).toEqual(expect.arrayContaining(required));
    }
    for (const [, field] of text.matchAll(/`(\w+)`/g))
      expect(JSON.stringify(tools).includes(`"${field}":`), field).toBe(true);
  }
  const instructed = new Set(client.getInstructions().match(/\b[a-z]+(?:_[a-z]+)+\b/g));
  expect(instructed).toEqual(new Set(tools.map(({ name }) => name)));
});
