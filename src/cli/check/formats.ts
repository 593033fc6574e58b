/** A report as text, as JSON, as SARIF, and as the annotations of GitHub Actions. */
import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log } from 'sarif';
import { NAME, VERSION } from '../../platform/version';
import { labelOf } from '../../rfc/document/id';
import {
  type CitationInFile,
  type RequirementCoverage,
  type CoveredRequirement,
  messagesOf,
  type Report,
  RULES,
} from './report';

export const FORMATS = { text: asText, json: asJson, sarif: asSarif, github: asAnnotations };

function asText(report: Report): string {
  const lines = [
    ...messagesOf(report).map(
      ({ path, line, level, text, rule }) => `${path}:${line}: ${level}: ${text} [${rule}]`,
    ),
    ...(report.coverage ? coverageLines(report.coverage) : []),
  ];
  return printable(lines);
}

/** A file's name or words must not start a line of their own, or steer the terminal. */
export function printable(lines: string[]): string {
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join('');
}

function coverageLines({ rfc, quoted, unquoted }: RequirementCoverage): string[] {
  const linesOf = ({ id, level, text, quotedAt }: CoveredRequirement): string[] => [
    `  ${id} ${level}: ${text}`,
    ...quotedAt.map(({ path, line, type }) => `    ${path}:${line}${type ? ` (${type})` : ''}`),
  ];
  return [
    `${labelOf(rfc)}: ${quoted.length} of ${quoted.length + unquoted.length} requirements are quoted.`,
    'Quoted:',
    ...quoted.flatMap(linesOf),
    'Not quoted:',
    ...unquoted.flatMap(linesOf),
  ];
}

function asJson({ citations, fixed, coverage, unchecked, warnings }: Report): string {
  const entry = ({ path, found, checked }: CitationInFile): object => ({
    path,
    line: found.line,
    ...checked,
  });
  return json({
    citations: citations.map(entry),
    fixed: fixed.length > 0 ? fixed.map(entry) : undefined,
    coverage,
    unchecked: unchecked || undefined,
    warnings: warnings.length > 0 ? warnings.map(({ code, text }) => ({ code, text })) : undefined,
  });
}

function asSarif(report: Report): string {
  const rules = Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text } }));
  const results = messagesOf(report).map(({ path, line, rule, level, text }) => ({
    ruleId: rule,
    level,
    message: { text },
    locations: [
      { physicalLocation: { artifactLocation: { uri: uriOf(path) }, region: { startLine: line } } },
    ],
  }));
  const invocation = {
    executionSuccessful: report.unchecked === 0,
    toolExecutionNotifications: report.warnings.map(({ text }) => ({ message: { text } })),
  };
  return json({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: NAME, version: VERSION, rules } }, invocations: [invocation], results }],
  } satisfies Log);
}

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/');
}

function asAnnotations(report: Report): string {
  return messagesOf(report)
    .map(({ path, line, rule, level, text }) => {
      const file = path.replaceAll(sep, '/').replace(/[%\r\n:,]/g, encodeURIComponent);
      const message = text.replace(/[%\r\n]/g, encodeURIComponent);
      return `::${level === 'note' ? 'notice' : level} file=${file},line=${line},title=${rule}::${message}\n`;
    })
    .join('');
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
