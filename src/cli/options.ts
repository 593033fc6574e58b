/** The flags and variables that every command shares. */
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, quoteValue } from '../platform/errors';
import { VERSION } from '../platform/version';

export interface RuntimeOptions {
  cacheDir: string;
  upstream?: string;
  mirror?: string;
}

export const COMMON_FLAGS = {
  'cache-dir': { type: 'string' },
  upstream: { type: 'string' },
  mirror: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export const COMMON_HELP = `  --cache-dir DIR    Where RFCs are kept (RFCXML_CACHE_DIR; default ~/.cache/rfcxml-mcp)
  --upstream URL     Send each request for https://HOST/PATH to URL/HOST/PATH (RFCXML_UPSTREAM)
  --mirror DIR       Read RFCs from this folder and use no network (RFCXML_MIRROR)
  -h, --help         Show this text
  -v, --version      Show the version`;

/** Answers --help or --version, and says whether it did. */
export function printAbout(flags: { help?: boolean; version?: boolean }, help: string): boolean {
  const text = flags.help ? help : flags.version && VERSION;
  if (text) console.log(text);
  return Boolean(text);
}

export function readRuntimeOptions(flags: {
  'cache-dir'?: string;
  upstream?: string;
  mirror?: string;
}): RuntimeOptions {
  const { env } = process;
  // A flag that names a source overrides both variables.
  const isFlagged = flags.upstream !== undefined || flags.mirror !== undefined;
  const { upstream, mirror } = isFlagged
    ? flags
    : { upstream: env.RFCXML_UPSTREAM || undefined, mirror: env.RFCXML_MIRROR || undefined };
  if (upstream !== undefined && mirror !== undefined)
    throw new Error('Give either an upstream or a mirror, not both.');
  if (mirror !== undefined && !statSync(expandHome(mirror), { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`The mirror ${JSON.stringify(mirror)} is not a folder.`);
  }
  return {
    cacheDir: expandHome(flags['cache-dir'] || env.RFCXML_CACHE_DIR || '~/.cache/rfcxml-mcp'),
    upstream: upstream === undefined ? undefined : readUrl('--upstream', upstream),
    mirror: mirror === undefined ? undefined : expandHome(mirror),
  };
}

/** An assistant's settings file passes its arguments through no shell. */
function expandHome(path: string): string {
  return /^~(?:[/\\]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(path);
}

export function refuseFlag(flag: string, written: string, wanted: string): never {
  throw new Error(`${flag} cannot be ${quoteValue(written)}: give ${wanted}.`);
}

export function readUrl(flag: string, written: string): string {
  if (/^https?:\/\//.test(written) && URL.canParse(written)) return written.replace(/\/$/, '');
  return refuseFlag(flag, written, 'a URL that starts with http:// or https://');
}

export function readInteger(flag: string, written: string, minimum: number, maximum: number): number {
  if (/^\d+$/.test(written) && Number(written) >= minimum && Number(written) <= maximum)
    return Number(written);
  return refuseFlag(flag, written, `a whole number from ${minimum} to ${maximum}`);
}

/** Runs a command to its exit code. An error is one line on standard error. */
export function runCommand(name: string, main: () => Promise<number>, onError = 1): void {
  main()
    .catch((error: unknown) => {
      console.error(`${name}: ${messageOf(error)}`);
      return onError;
    })
    // A pipe may still hold output, and open sockets would keep the process waiting.
    .then((code) => process.stdout.write('', () => process.exit(code)));
}
