/** The time of the first calls on an RFC and the memory that it holds, and the same with its body ten times over. */
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Format } from '../../src/rfc/document/model';
import { validateStatement } from '../../src/rfc/statements/validate';
import { corpusFolder, fileName, loadRfc, readArguments } from '../support/corpus';
import { startServer } from '../support/server';
import { timed } from '../support/timing';
import { BareSession } from './support/session';

/** `number` finds the top-level number in a heading, so that each copy's sections get their own. */
const DOCUMENTS: { rfc: number; format: Format; sections: number; body: RegExp; number: RegExp }[] = [
  {
    rfc: 6455,
    format: 'text',
    sections: 12,
    body: /^1\. {2}Introduction[^]*?(?=^13\. {2}Ack)/m,
    number: /^\d+(?=\.[\d.]* {2}\S)/gm,
  },
  {
    rfc: 9293,
    format: 'xml',
    sections: 8,
    body: /(?<=<middle>)[^]*(?=<\/middle>)/,
    number: /(?<=pn="section-)\d+/g,
  },
];
const WARM_UP_FILES = { 8999: 'rfc8999.xml', 2119: 'rfc2119.txt' };
const statement = 'The server closes an idle connection.';
const CALLS = { get_requirements: {}, validate_statement: { statement }, generate_checklist: {} };

const folder = corpusFolder(readArguments('npm run bench size -- [DIR]', {}).positionals[0]);
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

function usedMegabytes(): number {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Its count of requirements, and what it takes in Node with its passage index. */
function held(mirror: string, rfc: number): [requirements: number, megabytes: number] {
  const before = usedMegabytes();
  const document = loadRfc(mirror, rfc);
  validateStatement(document, statement);
  const megabytes = usedMegabytes() - before;
  return [document.requirements.length, megabytes];
}

async function timeCalls(mirror: string, rfc: number): Promise<number[]> {
  const server = await startServer({ flags: ['--mirror', mirror] });
  const session = await BareSession.open(server.url);
  const inTurn = async (each: number): Promise<number[]> => {
    const times: number[] = [];
    for (const [tool, args] of Object.entries(CALLS))
      times.push(await timed(() => session.call(tool, { rfc: each, ...args })));
    return times;
  };
  for (const each of Object.keys(WARM_UP_FILES)) await inTurn(Number(each));
  return inTurn(rfc).finally(() => (session.close(), server.stop()));
}

console.log(
  `| RFC | Copies | Requirements | MB held | ${Object.keys(CALLS).join(', ms | ')}, ms |\n|${'---|'.repeat(7)}`,
);
for (const { rfc, format, sections, body, number } of DOCUMENTS) {
  const source = readFileSync(join(folder, fileName(rfc, format)), 'latin1');
  for (const copies of [1, 10]) {
    const mirror = mkdtempSync(join(tmpdir(), 'rfcxml-bench-'));
    for (const name of Object.values(WARM_UP_FILES)) copyFileSync(join(folder, name), join(mirror, name));
    const repeated = source.replace(body, (text) =>
      Array.from({ length: copies }, (_, copy) =>
        text.replace(number, (top) => String(Number(top) + copy * sections)),
      ).join(''),
    );
    writeFileSync(join(mirror, fileName(rfc, format)), repeated, 'latin1');
    // The first reading also holds the code that it compiled.
    held(mirror, rfc);
    const [requirements, megabytes] = held(mirror, rfc);
    const times = (await timeCalls(mirror, rfc)).map((time) => time.toFixed(0));
    console.log(`| ${rfc} | ${copies} | ${requirements} | ${megabytes.toFixed(1)} | ${times.join(' | ')} |`);
    rmSync(mirror, { recursive: true });
  }
}
