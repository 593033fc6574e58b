/** Writes data/registry-titles.json from a mirror's iana/ID/ID.xml. */
import { createReadStream, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toRegistry } from '../src/rfc/registries/entries';
import { readRegistryXml } from '../src/rfc/registries/read-xml';
import { isRegistryId } from '../src/rfc/registries/registry';
import { corpusFolder, readArguments, usageError } from './support/corpus';

const { positionals } = readArguments('npx tsx scripts/registry-titles.ts [FOLDER]', {});
const folder = join(corpusFolder(positionals[0]), 'iana');
const lines: string[] = [];
for (const id of readdirSync(folder).filter(isRegistryId).sort()) {
  const { title, tables } = toRegistry(
    await readRegistryXml(id, createReadStream(join(folder, id, `${id}.xml`))),
  );
  const titles = tables.map((table) => [...table.within, table].map((each) => each.title).join(': '));
  lines.push(`${JSON.stringify(id)}: ${JSON.stringify([title, ...new Set(titles)])}`);
}
if (lines.length === 0) usageError(`${folder} holds no registry.`);
writeFileSync(new URL('../data/registry-titles.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
console.log(`${lines.length} registries`);
