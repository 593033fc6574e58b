/** A report as text, as JSON, as SARIF, and as the annotations of GitHub Actions. */
import { labelOf } from '../../rfc/document/id';
import { pathFromRoot } from './files';
import {
  type CitationInFile,
  type Coverage,
  type CoveredRequirement,
  messagesOf,
  type Report,
} from './report';
import { asSarif } from './sarif';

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

function coverageLines({ rfc, quoted, unquoted }: Coverage): string[] {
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
  const entry = ({ path, found: { line }, checked }: CitationInFile): object => ({ path, line, ...checked });
  const report = {
    citations: citations.map(entry),
    fixed: fixed.length > 0 ? fixed.map(entry) : undefined,
    coverage,
    unchecked: unchecked || undefined,
    warnings: warnings.length > 0 ? warnings.map(({ code, text }) => ({ code, text })) : undefined,
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function asAnnotations(report: Report): string {
  return messagesOf(report)
    .map(({ path, line, rule, level, text }) => {
      const name = pathFromRoot(path) ?? path;
      const file = name.replace(/[%\r\n:,]/g, encodeURIComponent);
      // GitHub annotates only the first few, and its log shows nothing but the message.
      const message = `${name}:${line}: ${text}`.replace(/[%\r\n]/g, encodeURIComponent);
      return `::${level === 'note' ? 'notice' : level} file=${file},line=${line},title=${rule}::${message}\n`;
    })
    .join('');
}
