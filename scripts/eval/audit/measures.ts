/** What the audit's checks share. */
import type { AUDIT_FLOORS } from '../../accuracy/floors';

export type Measure = keyof typeof AUDIT_FLOORS;

/** One measure on one document. */
export interface Score {
  measure: Measure;
  total: number;
  misses: string[];
}

export interface Audited {
  rfc: number;
  scores: Score[];
}

/** Letters and digits alone, so that wrapping and punctuation do not count. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

/** What `expected` holds more often than `actual` does. */
export function missingFrom(actual: string[], expected: string[], keyOf = lettersOf): string[] {
  const left = new Map<string, number>();
  for (const key of actual.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return expected.filter((value) => {
    const key = keyOf(value);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
