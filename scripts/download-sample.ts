/** Fills a folder with a sample of the series for the audit, the crosscheck and the snapshot: this week's draw, and the snapshot's RFCs. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { FIRST_XML_RFC } from '../src/rfc/document/id';
import { DAY } from '../src/platform/time';
import { NAME, VERSION } from '../src/platform/version';
import { fileName, readArguments, sample, usageError, wholeNumber } from './support/corpus';

const USAGE = 'npm run download-sample -- DIR [--sample 400] [--upstream URL]';
const DOWNLOADS_AT_ONCE = 3;

const { values, positionals } = readArguments(USAGE, {
  sample: { type: 'string', default: '400' },
  upstream: { type: 'string' },
});
const folder = positionals[0] ?? usageError(`Usage: ${USAGE}`);
const origin = values.upstream ? `${values.upstream}/www.rfc-editor.org` : 'https://www.rfc-editor.org';

/** A few RFCs have no text, so a 404 is passed over; any other failure ends the run. */
async function save(directory: string, name: string): Promise<void> {
  const response = await fetch(`${origin}${directory}/${name}`, {
    headers: { 'User-Agent': `${NAME}/${VERSION} (weekly audit)` },
  });
  const body = Buffer.from(await response.arrayBuffer());
  if (response.ok) writeFileSync(join(folder, name), body);
  else if (response.status !== 404) throw new Error(`${response.url} answered ${response.status}`);
}

mkdirSync(folder, { recursive: true });
await save('', 'rfc-index.txt');
await save('/api/v1', 'errata.json');
const series = (
  readFileSync(join(folder, 'rfc-index.txt'), 'utf8').match(/^\d+(?= (?!Not Issued))/gm) ?? []
).map(Number);
const week = Math.floor(Date.now() / (7 * DAY));
const fixed = Object.keys(JSON.parse(readFileSync('scripts/eval/snapshot.json', 'utf8')) as object).map(
  (name) => Number(/\d+/.exec(name)),
);
const rfcs = new Set([...fixed, ...sample(series, wholeNumber('--sample', values.sample), week)]);
const names = [...rfcs].flatMap((rfc) => [
  fileName(rfc, 'text'),
  ...(rfc >= FIRST_XML_RFC ? [fileName(rfc, 'xml')] : []),
]);
const limit = pLimit(DOWNLOADS_AT_ONCE);
await Promise.all(names.map((name) => limit(() => save('/rfc', name))));
console.log(`${rfcs.size} RFCs are in ${folder}.`);
