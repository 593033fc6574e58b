/** The choices of a level field. */
import { type Level, LEVELS, type Strength, strengthOf } from '../../rfc/language/keywords';
import { levels as levelArgument } from '../tools/arguments';
import type { Choice } from './parts';

const GROUPS: [Strength, string][] = [
  ['must', 'Mandatory'],
  ['should', 'Recommended'],
  ['may', 'Optional'],
];

/** One spelling for each set of levels: "must_not,Must" → "MUST,MUST NOT"; all of them → "". */
export function levelValue(written = ''): string {
  const named = levelArgument.safeParse(written).data;
  if (!named) return written;
  return named.length === LEVELS.length ? '' : LEVELS.filter((level) => named.includes(level)).join(',');
}

/** With `counts`, each choice says how many it holds, and a keyword that is never used is left out. */
export function levelChoices(counts?: Partial<Record<Level, number>>): Choice[] {
  const choice = (label: string, levels: readonly Level[]): Choice => {
    const count = counts && levels.reduce((sum, level) => sum + (counts[level] ?? 0), 0);
    return { value: levelValue(levels.join(',')), label: counts ? `${label} (${count})` : label };
  };
  return [
    choice('All levels', LEVELS),
    ...GROUPS.map(([strength, label]) =>
      choice(
        label,
        LEVELS.filter((level) => strengthOf(level) === strength),
      ),
    ),
    ...LEVELS.filter((level) => !counts || counts[level]).map((level) => choice(`${level} only`, [level])),
  ];
}
