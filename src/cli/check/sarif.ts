/** A report as SARIF 2.1.0, with all that GitHub's code scanning requires. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Log, Message, Result } from 'sarif';
import { NAME, VERSION } from '../../platform/version';
import { groupBy } from '../../rfc/support/collections';
import { failedPaths, pathFromRoot } from './files';
import { type LintMessage, messagesOf, type Report, RULES } from './report';

const HASHED_CHARACTERS = 100;

export function asSarif(report: Report): string {
  const rules = Object.entries(RULES).map(([id, text]) => ({
    id,
    shortDescription: { text },
    fullDescription: { text: `${text}.` },
    help: { text: 'Correct the citation, or silence it with "rfcxml-ignore" on its line.' },
  }));
  const invocation = {
    executionSuccessful: report.unchecked === 0 && failedPaths.size === 0,
    toolExecutionNotifications: report.warnings.map(({ text }) => ({ message: plainMessage(text) })),
  };
  const results = [...groupBy(messagesOf(report), ({ path }) => path)].flatMap(resultsIn);
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: NAME, version: VERSION, rules } }, invocations: [invocation], results }],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}

function resultsIn([path, messages]: [string, LintMessage[]]): Result[] {
  const uri = pathFromRoot(path)?.split('/').map(encodeURIComponent).join('/') ?? pathToFileURL(path).href;
  const lines = readFileSync(path, 'utf8').split(/\r\n?|\n/);
  const linesByHash = groupBy([...new Set(messages.map(({ line }) => line))], (at) => lineHash(lines, at));
  return messages.map(({ line, rule, level, text }) => {
    const [hash, width] = [lineHash(lines, line), lines[line - 1]?.length ?? 0];
    const occurrence = (linesByHash.get(hash)?.indexOf(line) ?? 0) + 1;
    const region = { startLine: line, startColumn: 1, endLine: line, endColumn: width + 1 };
    return {
      ruleId: rule,
      level,
      message: plainMessage(text),
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      partialFingerprints: { primaryLocationLineHash: `${hash}:${occurrence}` },
    };
  });
}

/** In SARIF "{0}" is a placeholder, and "[RFC9110](1)" a link. */
function plainMessage(text: string): Message {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

/** How GitHub follows an alert from commit to commit. Its upload action computes the same, and warns of any other. */
export function lineHash(lines: string[], line: number): string {
  const following = lines.slice(line - 1, line + HASHED_CHARACTERS).join('\n');
  const text = `${following.replace(/[ \t]/g, '')}\uFFFF`.padEnd(HASHED_CHARACTERS, '\0');
  let hash = 0n;
  for (let at = 0; at < HASHED_CHARACTERS; at++) hash = hash * 37n + BigInt(text.charCodeAt(at));
  return BigInt.asUintN(64, hash).toString(16);
}
