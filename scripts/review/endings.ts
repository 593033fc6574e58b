/** Faults in what reviews end, which their pointers alone do not show. */
import { defaultRules, type Requirement } from '../../src/rfc/document/document';
import type { Unit } from '../../src/rfc/document/units';
import { endsOldWords } from '../../src/rfc/document/update';
import { wordingOf } from '../../src/rfc/language/wording';
import { follow } from '../../src/rfc/updates/pointers';
import { repeatedOpening } from '../../src/rfc/updates/repeated';
import type { ReviewEntry } from '../../src/rfc/updates/review';
import { rulesIn } from '../../src/rfc/updates/reviewed';
import { documentOf } from './documents';

export interface ReadChange {
  later: number;
  earlier: number;
  old: Requirement[];
  ended: Requirement[];
  added: Requirement[];
  newText: string;
}

export function readChange(later: number, earlier: number, entry: ReviewEntry): ReadChange {
  const unitsAt = (rfc: number, pointers: string[] = []): Unit[] =>
    pointers.flatMap((pointer) => follow(documentOf(rfc), pointer)?.units ?? []);
  const rulesAt = (rfc: number, pointers?: string[]): Requirement[] =>
    defaultRules(documentOf(rfc), rulesIn(documentOf(rfc), unitsAt(rfc, pointers)));
  const old = rulesAt(earlier, entry.old);
  const replacing = entry.effect === 'replaced' ? unitsAt(later, entry.new) : [];
  return {
    ...{ later, earlier, old, added: rulesAt(later, entry.new) },
    ended: endsOldWords(entry) ? old.filter(({ id }) => !entry.keeps?.includes(id)) : [],
    newText: replacing.map(({ text }) => text).join('\n'),
  };
}

/** Its own clause is said again, and what changes is another rule of its sentence. */
function isRepeated({ text, keywordSpan, action }: Requirement, { old, newText }: ReadChange): boolean {
  const opening = repeatedOpening(text, newText);
  const isOtherLeft = old.some((other) => other.text === text && other.keywordSpan[0] > opening.length);
  return isOtherLeft && action !== undefined && opening.slice(keywordSpan[1]).includes(action);
}

/** The rules that a change only writes out again, from an old one that a still later RFC ends. */
function endedCopies({ later, earlier, old, added }: ReadChange, changes: ReadChange[]): Requirement[] {
  const originals = changes
    .filter((other) => other.earlier === earlier && other.later > later)
    .flatMap(({ ended }) => ended.filter(({ id }) => old.some((rule) => rule.id === id)));
  return added.filter(({ level, text }) =>
    originals.some((rule) => rule.level === level && wordingOf(text).startsWith(wordingOf(rule.text))),
  );
}

export function endingFaults(changes: ReadChange[]): string[] {
  return changes.flatMap((change) =>
    [
      ...change.ended
        .filter((rule) => isRepeated(rule, change))
        .map(({ id }) => `the new text repeats ${id}, so list it in "keeps"`),
      ...endedCopies(change, changes).map(
        ({ id }) => `its ${id} copies a rule that a later RFC ends, so leave it out of "new"`,
      ),
    ].map((fault) => `RFC ${change.later} on RFC ${change.earlier}: ${fault}`),
  );
}
