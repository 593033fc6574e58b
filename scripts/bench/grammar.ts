/** Times the matcher beside apg-js, on the same ABNF and on strings that both accept. */
import { createRequire } from 'node:module';
import { printRules } from '../../src/rfc/grammar/print';
import { corpusFolder, readArguments } from '../support/corpus';
import { Grammars } from '../support/grammars';
import { percentile } from '../support/timing';

/** apg-js has no types. */
interface Apg {
  apgApi: new (abnf: string) => { generate(): void; errors: unknown[]; toObject(): object };
  apgLib: { parser: new () => { parse(grammar: object, rule: string, input: string): { success: boolean } } };
}
const { apgApi, apgLib } = createRequire(import.meta.url)('apg-js') as Apg;

const HEADER_SIZED: [rfc: number, rule: string, input: string][] = [
  [3986, 'URI', 'https://user@www.example.com:8443/docs/a%20b/index.html?lang=en&page=2#top'],
  [3339, 'date-time', '2024-02-29T23:59:07.125+05:30'],
  [5322, 'addr-spec', 'first.last+tag@mail.example.org'],
  [6265, 'cookie-string', 'session=4f1c9a7be2d04c55; theme=dark; region=eu-west'],
  [9110, 'Accept', 'text/html, application/xhtml+xml, application/xml;q=0.9, */*;q=0.8'],
  [9110, 'HTTP-date', 'Tue, 05 Mar 2024 10:15:00 GMT'],
  [9111, 'Cache-Control', 'public, max-age=31536000, stale-while-revalidate=60'],
  [8259, 'JSON-text', '{"id": 17, "tags": ["red", "green"], "owner": null}'],
];
const ROUNDS = 7;
const MAX_HEADER_MS = 1;
/** Ten times the text may take this many times as long. */
const MAX_GROWTH = 15;

/** The median of several rounds, after one to warm up. */
function millisecondsOf(action: () => unknown, repeats: number): number {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => {
    const start = performance.now();
    for (let count = 0; count < repeats; count++) action();
    return (performance.now() - start) / repeats;
  });
  return percentile(rounds.slice(1), 0.5);
}

const grammars = new Grammars(
  corpusFolder(readArguments('npm run bench grammar -- [DIR]', {}).positionals[0]),
);

async function race(
  rfc: number,
  rule: string,
  input: string,
  repeats: number,
): Promise<{ ours: number; theirs?: number }> {
  const matcher = await grammars.matcher(rfc, [rule]);
  if (matcher.match(input).matches !== true)
    throw new Error(`RFC ${rfc}'s ${rule} does not match its sample.`);
  const api = new apgApi(printRules(matcher.read().rules).join('').replaceAll('\n', '\r\n'));
  api.generate();
  if (api.errors.length > 0) throw new Error(`apg-js refuses the ABNF of RFC ${rfc}'s ${rule}.`);
  const [grammar, parser] = [api.toObject(), new apgLib.parser()];
  const parse = (): boolean => parser.parse(grammar, rule, input).success;
  const ours = millisecondsOf(() => matcher.match(input), repeats);
  const theirs = parse() ? millisecondsOf(parse, repeats) : undefined;
  const other = theirs === undefined ? 'refuses it' : `${theirs.toFixed(3)} ms`;
  console.log(`RFC ${rfc} ${rule}, ${input.length} characters: ${ours.toFixed(3)} ms; apg-js ${other}`);
  return { ours, theirs };
}

function jsonOf(characters: number): string {
  const record = JSON.stringify({ id: 1234, name: 'a lamp of brass', lit: true, oil: [0.5, 12, -3e4] });
  return `[${Array.from({ length: Math.round(characters / (record.length + 1)) }, () => record).join()}]`;
}

const times = [];
for (const [rfc, rule, input] of HEADER_SIZED) times.push(await race(rfc, rule, input, 200));
const small = await race(8259, 'JSON-text', jsonOf(10_000), 3);
const large = await race(8259, 'JSON-text', jsonOf(100_000), 1);
const shared = times.filter(({ theirs }) => theirs !== undefined);
const ratio =
  shared.reduce((sum, { ours }) => sum + ours, 0) / shared.reduce((sum, { theirs = 0 }) => sum + theirs, 0);
const growth = large.ours / small.ours;
console.log(
  `Header-sized strings take ${ratio.toFixed(2)} of apg-js's time. Ten times the JSON takes ${growth.toFixed(1)} times as long.`,
);
process.exitCode =
  ratio <= 1 && growth <= MAX_GROWTH && times.every(({ ours }) => ours < MAX_HEADER_MS) ? 0 : 1;
