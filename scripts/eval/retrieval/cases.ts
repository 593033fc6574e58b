/** The model-labelled statements and questions of test/cases/, as things to retrieve for. */
import { readFileSync } from 'node:fs';
import { letters } from '../../../src/rfc/language/wording';

export interface Evidence {
  rfc: number;
  section: string;
  quote: string;
}

export interface Question {
  query: string;
  evidence: Evidence[];
  set: string;
}

export interface Case extends Question {
  rfc: number;
  /** It is settled by a requirement, so only those are ranked. */
  isStatement: boolean;
}

export function readCases<Row>(name: string): Row[] {
  const rows = readFileSync(new URL(`../../../test/cases/${name}.jsonl`, import.meta.url), 'utf8');
  return rows
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row) as Row);
}

export function allCases(): Case[] {
  const statements = ['tuning', 'paraphrased', 'held-out'].flatMap((set) =>
    readCases<{ rfc: number; statement: string; evidence: Evidence[] }>(`statements-${set}`).map(
      ({ rfc, statement, evidence }) => ({ rfc, query: statement, evidence, set, isStatement: true }),
    ),
  );
  const questions = readCases<Question>('questions').map((question) => ({
    ...question,
    rfc: question.evidence[0]?.rfc ?? 0,
    isStatement: false,
  }));
  return [...statements, ...questions].filter(({ evidence }) => evidence.length > 0);
}

export function answers(text: string, { evidence }: Question): boolean {
  return evidence.some(({ quote }) => letters(text).includes(letters(quote)));
}
