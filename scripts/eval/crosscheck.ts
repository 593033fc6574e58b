/** Do the tools agree with each other? Asks the running Worker about a sample of RFCs, every page of each reply. */
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { z } from 'zod';
import { ProgressBar } from '../../src/cli/progress';
import { messageOf } from '../../src/platform/errors';
import { strengthOf } from '../../src/rfc/language/keywords';
import type { generateChecklist } from '../../src/features/checklist/generate-checklist';
import type { getDefinitions } from '../../src/features/definitions/get-definitions';
import type { getRelatedSections } from '../../src/features/references/get-related-sections';
import type { getRequirements } from '../../src/features/requirements/get-requirements';
import type { getRfcDependencies } from '../../src/features/references/get-rfc-dependencies';
import type { getRfcStructure } from '../../src/features/outline/get-rfc-structure';
import type { Tool } from '../../src/kit/tools/tool';
import { corpusFolder, readArguments, rfcNumbers, sample, wholeNumber } from '../support/corpus';
import { connect, pages, startServer } from '../support/server';

const SECTIONS_FOLLOWED = 3;

type Outline = z.output<(typeof getRfcStructure)['output']>['sections'];

function namesIn(sections: Outline = []): string[] {
  return sections.flatMap(({ number, title, subsections }) => [number ?? title, ...namesIn(subsections)]);
}

/** Markdown's escapes do not count. */
function letters(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}

async function* disagreements(client: Client, rfc: number): AsyncGenerator<string> {
  const ask = <T extends Pick<Tool, 'output'>>(name: string, more = {}): Promise<z.output<T['output']>[]> =>
    pages(client, name, { rfc, ...more });
  const structure = await ask<typeof getRfcStructure>('get_rfc_structure');
  const listed = await ask<typeof getRequirements>('get_requirements', { detail: 'brief' });
  const checklist = await ask<typeof generateChecklist>('generate_checklist');
  const dependencies = await ask<typeof getRfcDependencies>('get_rfc_dependencies');
  const definitions = (await ask<typeof getDefinitions>('get_definitions')).flatMap(
    (page) => page.definitions,
  );
  const requirements = listed.flatMap((page) => page.requirements);
  const markdown = checklist.map((page) => page.markdown).join('\n');

  if (listed[0]?.stats.total !== requirements.length)
    yield `stats.total is not the ${requirements.length} requirements listed`;
  const boxes = markdown.match(/^- \[ \] /gm)?.length ?? 0;
  if (checklist[0]?.stats.total !== boxes) yield `the checklist's stats.total is not its ${boxes} items`;
  for (const strength of ['must', 'should', 'may'] as const) {
    // Repeats are merged, so a checklist may have fewer items, but not more, and not none.
    const [items = 0, rules] = [
      checklist[0]?.stats[strength],
      requirements.filter(({ level }) => strengthOf(level) === strength).length,
    ];
    if (items > rules || (items === 0) !== (rules === 0))
      yield `${items} "${strength}" items for ${rules} requirements`;
  }
  const checklistLetters = letters(markdown);
  for (const { id, text, section, truncated } of requirements) {
    const isMerged = markdown.includes(`§${section}`) && boxes < requirements.length;
    if (!truncated && !isMerged && !checklistLetters.includes(letters(text)))
      yield `${id} is not in the checklist`;
  }

  for (const kind of ['normative', 'informative'] as const) {
    const count = dependencies.flatMap((page) => (page._referencesSource === 'api' ? [] : page[kind])).length;
    if (structure[0]?.referenceCount[kind] !== count)
      yield `referenceCount.${kind} is not the ${count} listed`;
  }

  const named = [
    ...requirements.map(({ section }) => section),
    ...definitions.flatMap(({ section, usedIn }) => [section, ...usedIn]),
  ];
  for (const section of [...new Set(named)].slice(0, SECTIONS_FOLLOWED)) {
    const related = await ask<typeof getRelatedSections>('get_related_sections', { section });
    named.push(...related.flatMap((page) => page.relatedSections.map(({ number }) => number)));
  }
  const outline = new Set(structure.flatMap((page) => namesIn(page.sections)));
  for (const section of new Set(named))
    if (!outline.has(section)) yield `section "${section}" is named, but is not in the outline`;
}

const { values, positionals } = readArguments('npm run eval crosscheck -- [DIR] [--sample 200] [--seed 1]', {
  sample: { type: 'string', default: '200' },
  seed: { type: 'string', default: '1' },
});
const folder = corpusFolder(positionals[0]);
const rfcs = sample(
  rfcNumbers(folder, 'text'),
  wholeNumber('--sample', values.sample),
  wholeNumber('--seed', values.seed),
);
const server = await startServer({ flags: ['--mirror', folder] });
const client = await connect(server.url);
const bar = new ProgressBar(rfcs.length);
const problems: string[] = [];
for (const [done, rfc] of rfcs.entries()) {
  try {
    for await (const problem of disagreements(client, rfc)) problems.push(`RFC ${rfc}: ${problem}`);
  } catch (error) {
    problems.push(`RFC ${rfc}: ${messageOf(error)}`);
  }
  bar.draw(done + 1, () => `${problems.length} disagreements`);
}
await server.stop();
console.log([...problems, `${rfcs.length} RFCs, ${problems.length} disagreements.`].join('\n'));
process.exitCode = problems.length === 0 && rfcs.length > 0 ? 0 : 1;
