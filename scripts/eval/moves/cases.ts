/** The model-labelled cases of test/cases/moves.jsonl, by the comparison that answers them. */
import { readFileSync } from 'node:fs';
import type { Document } from '../../../src/rfc/document/document';
import { groupBy } from '../../../src/rfc/support/collections';
import { loadRfc } from '../../support/corpus';

export interface Case {
  from: number;
  to: number[];
  /** The old section's number, or else the old requirement's id. */
  section?: string;
  rule?: string;
  /** Each RFC and section that is a right answer; none for what was dropped. */
  now: [number, string][];
  /** It plays no part in the fit. */
  heldOut?: true;
}

export interface Revision {
  from: Document;
  to: Document[];
  cases: Case[];
}

export function readRevisions(folder: string): Revision[] {
  const cases = readFileSync('test/cases/moves.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Case);
  const documents: Document[] = [];
  const load = (rfc: number): Document => (documents[rfc] ??= loadRfc(folder, rfc));
  return [...groupBy(cases, ({ from, to }) => [from, ...to].join()).values()].flatMap((own) =>
    own.slice(0, 1).map(({ from, to }) => ({ from: load(from), to: to.map(load), cases: own })),
  );
}

export function isRight({ now }: Case, answer?: { rfc: unknown; section: string }): boolean {
  return answer
    ? now.some(([rfc, section]) => rfc === answer.rfc && section === answer.section)
    : now.length === 0;
}
