/** What the audit measures, and the share of each, in percent, that must hold. */
export const TARGETS = {
  'documents read': 100,
  'documents with unique ids': 100,
  'lines of body text kept': 100,
  'section numbers in order': 99.8,
  'errata on the right requirement': 95,
  'sections found': 99.5,
  'sections right': 99.5,
  'requirements found': 99,
  'requirements right': 99,
  'sentences whole': 99,
  'references found': 99.5,
  'references right': 99,
  // Markup also links to figures, terms and titles, where the text prints no section number.
  'cross-references found': 90,
  'cross-references right': 99,
  'definitions found': 90,
  'definitions right': 90,
  'paragraphs found': 95,
  'table rows found': 95,
};

export type Measure = keyof typeof TARGETS;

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
