/**
 * What ten tasks cost an assistant, in calls and in characters of replies, and whether the replies hold what each
 * task needs. An argument that the build does not take is left out, so --command can name an earlier build.
 */
import { corpusFolder, readArguments, usageError } from '../support/corpus';
import { call, connect, startServer } from '../support/server';
import { type Step, TASKS } from './support/tasks';

const { values } = readArguments(
  'npm run bench tasks -- --cache-dir DIR [--mirror DIR] [--command RFCXML-MCP.JS] [--replies]',
  {
    'cache-dir': { type: 'string' },
    mirror: { type: 'string' },
    command: { type: 'string' },
    replies: { type: 'boolean' },
  },
);
const server = await startServer({
  cacheDir: values['cache-dir'] ?? usageError('Name a cache that holds the whole series with --cache-dir.'),
  flags: ['--mirror', corpusFolder(values.mirror)],
  command: values.command,
});
try {
  const client = await connect(server.url);
  const { tools } = await client.listTools();

  const run = async ({ tool, args, needs }: Step): Promise<{ replies: string[]; missing: string[] }> => {
    const taken = tools.find(({ name }) => name === tool)?.inputSchema.properties ?? {};
    const known = Object.fromEntries(Object.entries(args).filter(([name]) => name in taken));
    const replies: string[] = [];
    let [missing, cursor]: [string[], string?] = [needs];
    do {
      const reply = await call<{ nextCursor?: string }>(client, tool, { ...known, cursor });
      const text = JSON.stringify(reply);
      if (values.replies) console.log(tool, text.length, text);
      replies.push(text);
      missing = missing.filter((phrase) => !text.replace(/ +/g, ' ').includes(phrase));
      cursor = reply.nextCursor;
    } while (cursor && missing.length > 0);
    return { replies, missing };
  };

  const table: Record<string, { calls: number; characters: number; missing: string }> = {};
  const all = { calls: 0, characters: 0, missing: '' };
  for (const [task, steps] of Object.entries(TASKS)) {
    const outcomes = [];
    for (const step of steps) outcomes.push(await run(step));
    const replies = outcomes.flatMap((outcome) => outcome.replies);
    const missing = outcomes.flatMap((outcome) => outcome.missing).join('; ');
    table[task] = { calls: replies.length, characters: replies.join('').length, missing };
    all.calls += replies.length;
    all.characters += replies.join('').length;
    if (missing) process.exitCode = 1;
  }
  console.table({ ...table, all });
  const listed = JSON.stringify(tools.map(({ outputSchema, ...rest }) => rest));
  console.log(`The list of tools, output schemas aside: ${listed.length} characters`);
  await client.close();
} finally {
  await server.stop();
}
