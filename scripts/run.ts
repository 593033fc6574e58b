/** `npm run eval NAME` and `npm run bench NAME`: runs the script of that name in scripts/eval or scripts/bench. */
import { readdirSync } from 'node:fs';
import { usageError } from './support/corpus';

const [kind, name] = process.argv.splice(2, 2);
const names = readdirSync(new URL(`${kind}/`, import.meta.url)).flatMap(
  (file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [],
);
if (!name || !names.includes(name))
  usageError(`Usage: npm run ${kind} NAME [-- FLAGS], one of ${names.join(', ')}.`);
await import(`./${kind}/${name}.ts`);
