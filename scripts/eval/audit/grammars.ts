/** How much of the series' ABNF is read and followed. See docs/accuracy.md. */
import { ruleNames } from '../../../src/rfc/grammar/names';
import { printRules } from '../../../src/rfc/grammar/print';
import type { GrammarSource } from '../../../src/rfc/grammar/source';
import { termsIn } from '../../../src/rfc/grammar/term';
import { CORE_RULES } from '../../../src/rfc/grammar/extract/core';
import { parseRule } from '../../../src/rfc/grammar/extract/syntax';
import { groupBy, tally } from '../../../src/rfc/support/collections';
import { holdsFloor, record } from '../../accuracy/tally';
import { Grammars } from '../../support/grammars';

/** On the whole series. A draw of a few RFCs may fall short. */
const FLOORS = {
  'grammars: rules parsed': 98.5,
  'grammars: blocks parsed': 96,
  'grammars: imports followed': 78,
  'grammars: rules printed as ABNF': 100,
};

interface Check {
  measure: keyof typeof FLOORS;
  rfc: number;
  what: string;
  holds: boolean;
}

async function checksOn(grammars: Grammars, rfc: number, source: GrammarSource): Promise<Check[]> {
  const checks: Check[] = [];
  const check = (measure: Check['measure'], what: string, holds: boolean): unknown =>
    checks.push({ measure, rfc, what, holds });
  const { definitions } = source.grammar;
  for (const { name, text } of definitions)
    check('grammars: rules parsed', name, parseRule(text) !== undefined);
  // Text marks no blocks, so a block is all the rules of one section.
  for (const [index, block] of groupBy(definitions, ({ sectionIndex }) => sectionIndex))
    check(
      'grammars: blocks parsed',
      `§${source.sections[index]?.name}`,
      block.every(({ text }) => parseRule(text)),
    );

  const { rules } = (await grammars.matcher(rfc, ruleNames(source))).read();
  const imports = new Map<string, boolean>();
  for (const term of rules
    .filter(({ scope }) => scope.id.rfc === rfc)
    .flatMap(({ body }) => [...termsIn(body)])) {
    if (term.kind === 'call' && term.rule.scope.id.rfc !== rfc && !CORE_RULES.has(term.rule.name))
      imports.set(term.rule.name, true);
    // An ill-formed rule is counted above, and prose that cites nothing is no import.
    if (term.kind === 'doubt' && !term.atMost && /RFC|\[\w/.test(term.reason)) imports.set(term.name, false);
  }
  for (const [name, isFollowed] of imports) check('grammars: imports followed', name, isFollowed);
  for (const text of printRules(rules))
    check('grammars: rules printed as ABNF', text.trim(), parseRule(text) !== undefined);
  return checks;
}

/** Returns whether every floor holds. */
export async function reportGrammars(folder: string, numbers: number[], worst: number): Promise<boolean> {
  const grammars = new Grammars(folder);
  const perRfc: Check[][] = [];
  for (const rfc of numbers) {
    const source = grammars.source(rfc);
    if (typeof source === 'object' && source.grammar.definitions.length > 0)
      perRfc.push(await checksOn(grammars, rfc, source));
  }
  console.log(`${perRfc.length} of ${numbers.length} RFCs have a grammar.`);
  return [...groupBy(perRfc.flat(), ({ measure }) => measure)]
    .map(([measure, checks]) => {
      const misses = checks.filter(({ holds }) => !holds);
      const [right, total] = [checks.length - misses.length, checks.length];
      record(measure, right, total);
      const holds = holdsFloor({ measure, right, total }, FLOORS[measure]);
      for (const [rfc, count] of [...tally(misses.map((miss) => miss.rfc))]
        .sort((a, b) => b[1] - a[1])
        .slice(0, worst))
        console.log(`       RFC ${rfc} (${count}): ${misses.find((miss) => miss.rfc === rfc)?.what}`);
      return holds;
    })
    .every(Boolean);
}
