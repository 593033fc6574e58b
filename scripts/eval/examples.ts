/**
 * Writes the checklists of three RFCs into examples/, through the running Worker and a real client.
 *
 *   npm run eval examples -- [--mirror DIR | --upstream URL]
 *
 * The flags are those of `npm start`. Without one it reads the folder in RFC_CORPUS, or else the RFC Editor.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { connect, pages, startServer } from '../support/server';

const FOLDER = new URL('../../examples/', import.meta.url);
/** TCP has the same rules for both ends. */
const ROLES_BY_RFC = new Map([
  [6455, ['both', 'client', 'server']],
  [9293, ['both']],
  [7540, ['both', 'client', 'server']],
]);

interface Page {
  markdown: string;
  stats: { must: number; should: number; may: number };
}

/** Each page repeats the heading, and that of the strength which it goes on with. */
function joined([first, ...rest]: Page[]): string {
  let whole = first?.markdown.replace(/^Items \d+ to \d+ of \d+\.\n\n/m, '') ?? '';
  for (const { markdown } of rest) {
    const body = markdown.slice(markdown.indexOf('\n## '));
    const heading = body.slice(0, body.indexOf('\n\n') + 2);
    whole += whole.includes(heading) ? body.slice(heading.length) : body;
  }
  return whole;
}

const given = process.argv.slice(2);
const corpus = process.env.RFC_CORPUS;
const server = await startServer({ flags: given.length === 0 && corpus ? ['--mirror', corpus] : given });
try {
  const client = await connect(server.url);
  mkdirSync(FOLDER, { recursive: true });
  for (const [rfc, roles] of ROLES_BY_RFC) {
    for (const role of roles) {
      const replies = await pages<Page>(client, 'generate_checklist', { rfc, role });
      const file = fileURLToPath(new URL(`rfc${rfc}${role === 'both' ? '' : `-${role}`}.md`, FOLDER));
      writeFileSync(file, joined(replies));
      const { must, should, may } = replies[0]?.stats ?? {};
      console.log(`${file}: ${must} mandatory, ${should} recommended, ${may} optional`);
    }
  }
  await client.close();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await server.stop();
}
