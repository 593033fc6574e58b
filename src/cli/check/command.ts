/** `rfcxml-mcp check`: the citations in files, as a linter reports them. */
import { parseArgs } from 'node:util';
import { findCitations } from '../../rfc/citations/finder/find';
import { readRfcNumber } from '../../rfc/document/numbers';
import { localAdmin } from '../admin-client';
import { COMMON_FLAGS, COMMON_HELP, readRuntimeOptions, refuseFlag, printAbout } from '../options';
import { ProgressBar } from '../progress';
import { Runtime } from '../runtime';
import { checkInWorker } from './ask';
import { coverageOf } from './coverage';
import { attempt, failedPaths, listFiles, readText } from './files';
import { fixFiles } from './fix';
import { FORMATS, printable } from './formats';
import { type CitingFile, messagesOf, type Report, summaryOf, titlesOf } from './report';

export const EXIT = { right: 0, wrong: 1, couldNotRun: 2 };

const HELP = `Usage: rfcxml-mcp check [PATH...] [options]

Checks each citation of an RFC in these files and folders (default: this folder): its number, section and quotation.
Exits with 0 if none is wrong, 1 if one is, and 2 if the check could not run.
"rfcxml-ignore" on a line, or "rfcxml-ignore-next-line" above it, silences that line.

Options:
  --format NAME      ${Object.keys(FORMATS).join(', ')} (default text)
  --fix              In comments and prose, rewrite the citation of an obsolete section that has one clear successor
  --strict           Count the citation of an obsolete RFC as wrong
  --coverage RFC     Also list which of this RFC's requirements the files quote
${COMMON_HELP}`;

const FLAGS = {
  ...COMMON_FLAGS,
  format: { type: 'string', default: 'text' },
  fix: { type: 'boolean', default: false },
  strict: { type: 'boolean', default: false },
  coverage: { type: 'string' },
} as const;

export function isCheckCommand(): boolean {
  return parseArgs({ strict: false, options: FLAGS }).positionals[0] === 'check';
}

export async function check(): Promise<number> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: FLAGS });
  if (printAbout(values, HELP)) return EXIT.right;
  const format = readFormat(values.format);
  const covered = values.coverage === undefined ? undefined : readCovered(values.coverage, format);
  const runtime = new Runtime(readRuntimeOptions(values), 'nowhere');
  // A reader such as `head` may leave before the report ends.
  process.stdout.on('error', () => undefined);

  const paths = positionals.slice(1);
  const files = readCitingFiles(listFiles(paths.length > 0 ? paths : ['.']), new Set(paths));
  try {
    const admin = localAdmin(runtime);
    let answers = await checkInWorker(admin, files);
    const fixed = values.fix ? fixFiles(files, answers.citations) : [];
    if (fixed.length > 0) answers = await checkInWorker(admin, files);
    const coverage =
      covered === undefined ? undefined : await coverageOf(runtime, covered, answers.citations);
    const report: Report = { ...answers, fixed, coverage, isStrict: values.strict };

    process.stdout.write(FORMATS[format](report));
    if (format !== 'json') process.stderr.write(printable(titlesOf(report)));
    for (const { text } of report.warnings) console.error(`rfcxml-mcp: ${text}`);
    console.error(summaryOf(report));
    const isUnsure = values.strict && report.warnings.some(({ code }) => code === 'standing_unknown');
    if (report.unchecked > 0 || failedPaths.size > 0 || isUnsure) return EXIT.couldNotRun;
    return messagesOf(report).some(({ level }) => level === 'error') ? EXIT.wrong : EXIT.right;
  } finally {
    await runtime.stop();
  }
}

function readFormat(written: string): keyof typeof FORMATS {
  const name = written.toLowerCase();
  if (Object.hasOwn(FORMATS, name)) return name as keyof typeof FORMATS;
  return refuseFlag('--format', written, `one of ${Object.keys(FORMATS).join(', ')}`);
}

function readCovered(written: string, format: keyof typeof FORMATS): number {
  if (format !== 'text' && format !== 'json')
    throw new Error('--coverage goes with the format text or json.');
  return readRfcNumber(written) ?? refuseFlag('--coverage', written, 'an RFC, such as 9000');
}

/** Only what was found is kept, so memory does not grow with the size of the tree. */
function readCitingFiles(paths: string[], named: Set<string>): CitingFile[] {
  const bar = process.stderr.isTTY ? new ProgressBar(paths.length) : undefined;
  return paths.flatMap((path, at) => {
    const text = attempt(path, () => readText(path) ?? null);
    if (text === null && named.has(path))
      console.error(`rfcxml-mcp: ${path} is left out: it is binary, UTF-16, or larger than 16 MB.`);
    const found = findCitations(text ?? '');
    bar?.draw(at + 1, () => 'files read');
    return found.length > 0 ? [{ path, found }] : [];
  });
}
