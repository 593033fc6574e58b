/** The check that needs no labels: an RFC's own rules, given back as statements. */
import { defaultRules, type Document, type Requirement } from '../../../src/rfc/document/document';
import { isValid, MAX_STATEMENT_CHARACTERS, validateStatement } from '../../../src/rfc/statements/validate';
import { sample } from '../../support/corpus';
import { loadRfc } from '../../support/corpus';
import { share } from './cases';

/** With these words before it a rule is no quotation, and goes through the same comparisons as any statement. */
const PREFACE = 'In our implementation, ';
const PREFACED_PER_RFC = 10;

function swapped({ level, text, keywordSpan: [start, end] }: Requirement): string | undefined {
  if (level !== 'MUST' && level !== 'MUST NOT') return undefined;
  return `${text.slice(0, start)}${level === 'MUST' ? 'MUST NOT' : 'MUST'}${text.slice(end)}`;
}

class Tally {
  tried = 0;
  failures: string[] = [];

  constructor(
    private readonly label: string,
    private readonly failing: boolean,
  ) {}

  add(document: Document, statement: string | undefined): void {
    if (statement === undefined || statement.length > MAX_STATEMENT_CHARACTERS) return;
    this.tried++;
    const verdict = isValid(validateStatement(document, statement).verdicts);
    if (verdict === this.failing) this.failures.push(`RFC ${document.id.name}, ${this.label}: ${statement}`);
  }

  print(): void {
    console.log(`  ${this.label.padEnd(40)}${share(this.failures.length, this.tried)}`);
  }
}

export function checkRoundTrips(folder: string, rfcs: number[]): boolean {
  const itself = new Tally('in conflict with itself', false);
  const reversed = new Tally('valid when swapped', true);
  const prefaced = new Tally('with a preface: in conflict', false);
  const prefacedReversed = new Tally('with a preface: valid when swapped', true);
  for (const rfc of rfcs) {
    const document = loadRfc(folder, rfc);
    const rules = defaultRules(document).filter(({ superseded }) => !superseded);
    const drawn = new Set(sample([...rules.keys()], PREFACED_PER_RFC, rfc));
    rules.forEach((rule, place) => {
      const opposite = swapped(rule);
      itself.add(document, rule.text);
      reversed.add(document, opposite);
      if (!drawn.has(place)) return;
      prefaced.add(document, PREFACE + rule.text);
      prefacedReversed.add(document, opposite && PREFACE + opposite);
    });
  }
  console.log(`requirements given back as statements: ${rfcs.length} RFCs`);
  for (const tally of [itself, reversed, prefaced, prefacedReversed]) tally.print();
  const failures = [...itself.failures, ...reversed.failures];
  for (const failure of failures) console.log(failure);
  return failures.length === 0;
}
