/** The rules that a later RFC writes out again with another keyword or number, without saying which it means. */
import { defaultRules, type Document, type Requirement } from '../document/document';
import { sameForce } from '../language/keywords';
import { stems } from '../language/terms';
import { groupBy } from '../support/collections';
import { derived } from '../support/derived';
import type { PendingUpdate } from './change';
import type { LaterStatement } from './statements';

/** Of the words of two sentences, so many are in both when one is a copy of the other. */
const SHARED = 0.75;
/** "It MUST be zero." is a copy of many a rule. */
const MIN_WORDS = 4;
const VERB_REACH = 50;
/** A value, and not a name such as "IPv6" or a place such as "Section 4". */
const NUMBER = /(?<![\w.[-]|Section |Sections |RFC |Figure |Table )\d+(?![\w.]\d|\w)/g;

const wordsOf = derived(({ text }: Requirement) => new Set(stems(text)));
const rulesByVerb = derived((earlier: Document) => groupBy(defaultRules(earlier), verbOf));

function verbOf({ action = '' }: Requirement): string | undefined {
  return stems(action.slice(0, VERB_REACH))[0];
}

function originalsOf(later: Requirement, earlier: Document): Requirement[] {
  return (rulesByVerb(earlier).get(verbOf(later)) ?? []).filter((old) => {
    const [now, before] = [wordsOf(later), wordsOf(old)];
    const shared = [...now].filter((term) => before.has(term)).length;
    return shared >= MIN_WORDS && shared >= (SHARED * (now.size + before.size)) / 2;
  });
}

function differs(later: LaterStatement, old: Requirement): boolean {
  const [now, before] = [later.text, old.text].map((text): string[] => text.match(NUMBER) ?? []);
  const isOtherValue = now?.length === before?.length && now?.join() !== before?.join();
  return isOtherValue || !later.rules.some(({ level }) => sameForce(level, old.level));
}

export function changesByCopies(earlier: Document, statements: LaterStatement[]): PendingUpdate[] {
  return statements.flatMap((statement) => {
    const originals = statement.rules.flatMap((rule) => originalsOf(rule, earlier));
    // Where it repeats one old rule as it was, the others that are like it are that rule's neighbours.
    if (!originals.length || !originals.every((old) => differs(statement, old))) return [];
    const { sectionIndex: source, text } = statement;
    const targets = originals.map(({ sectionIndex }) => sectionIndex);
    return { basis: 'replaces', source, targets, text, changed: originals, score: 0.5 };
  });
}
