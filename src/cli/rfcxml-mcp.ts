import { parseArgs } from 'node:util';
import { quoteValue } from '../platform/errors';
import { isCodeCommand, writeCode } from './code';
import {
  COMMON_FLAGS,
  COMMON_HELP,
  readInteger,
  readRuntimeOptions,
  runCommand,
  printAbout,
} from './options';
import { Runtime } from './runtime';
import { serve } from './serve';
import { bridgeStdio } from './stdio';

const HELP = `Usage:
  rfcxml-mcp [options]          Speak MCP on standard input and output
  rfcxml-mcp serve [options]    Serve MCP, the API and the pages on 127.0.0.1
  rfcxml-mcp check [PATH...]    Check the RFC citations in files; see check --help
  rfcxml-mcp code RFC [NAME]    Write an RFC's modules and source files; see code --help

Options:
  --port N           The port of serve (default 8787; 0 for any free one)
${COMMON_HELP}`;

// Its libraries would slow the start of the others.
const checker = process.argv.includes('check') ? await import('./check/command') : undefined;
if (checker?.isCheckCommand()) runCommand('rfcxml-mcp', checker.check, checker.EXIT.couldNotRun);
else if (isCodeCommand()) runCommand('rfcxml-mcp', writeCode);
else runCommand('rfcxml-mcp', runServer);

async function runServer(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ...COMMON_FLAGS, port: { type: 'string' } },
  });
  if (printAbout(values, HELP)) return 0;
  const command = positionals.join(' ');
  if (command && command !== 'serve')
    throw new Error(`There is no command ${quoteValue(command)}; see --help.`);
  if (!command && values.port) throw new Error('--port goes with the command serve.');
  const port = readInteger('--port', values.port ?? '8787', 0, 65535);

  const runtime = new Runtime(readRuntimeOptions(values), command ? 'stdout' : 'stderr');
  return command ? serve(runtime, port) : bridgeStdio(runtime);
}
