/** Scores layouts against the model-labelled figures in test/cases/layouts.jsonl. */
import { readFileSync } from 'node:fs';
import { letters } from '../../../src/rfc/language/wording';
import { type Field, type Layout, layoutsAt } from '../../../src/rfc/layouts/layouts';
import { record } from '../../accuracy/tally';
import { loadRfc, usageError } from '../../support/corpus';

/** The fields end at the first that varies or repeats. A drawing that is no packet has none. */
interface Case {
  rfc: number;
  section: string;
  form: string;
  fields: Field[];
  heldOut?: true;
}

const isAt = (field: Field, wanted?: Field): boolean =>
  field.offset === wanted?.offset && field.bits === wanted?.bits;

function outcomeOf({ fields: wanted }: Case, layouts: Layout[]): 'right' | 'withheld' | 'wrong' {
  if (wanted.length === 0) return layouts.some(({ fields }) => fields.length > 0) ? 'wrong' : 'right';
  if (layouts.some(({ fields }) => wanted.every((field, at) => isAt(field, fields[at])))) return 'right';
  const names = new Set(wanted.map(({ name }) => letters(name)).filter(Boolean));
  const isSameFigure = ({ fields }: Layout): boolean =>
    [...names].filter((name) => fields.some((field) => letters(field.name) === name)).length > names.size / 2;
  // The fields before a doubt are given too, so they must be right.
  const isWrong = ({ fields, doubt }: Layout): boolean =>
    !doubt || fields.some((field, at) => !isAt(field, wanted[at]));
  return layouts.filter(isSameFigure).some(isWrong) ? 'wrong' : 'withheld';
}

/** `listsMisses` lists those of the tuning cases. The held-out ones are only ever counted. */
export function scoreCases(folder: string, listsMisses: boolean): void {
  const results = readFileSync(new URL('../../../test/cases/layouts.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const one = JSON.parse(line) as Case;
      const document = loadRfc(folder, one.rfc);
      const index = document.sections.findIndex(({ number }) => number === one.section);
      if (index < 0) usageError(`RFC ${one.rfc} has no section ${one.section}.`);
      const layouts = layoutsAt(document, index);
      return { ...one, layouts, outcome: outcomeOf(one, layouts) };
    });
  for (const heldOut of [undefined, true]) {
    const part = results.filter((one) => one.heldOut === heldOut);
    const packets = part.filter(({ fields }) => fields.length > 0);
    const measure = (what: string, cases: typeof part, ...outcomes: string[]): void => {
      const name = `layouts, ${heldOut ? 'held-out' : 'tuning'}: ${what}`;
      const right = cases.filter(({ outcome }) => outcomes.includes(outcome)).length;
      record(name, right, cases.length);
      console.log(`${name} ${right}/${cases.length} (${((100 * right) / cases.length).toFixed(1)}%)`);
    };
    measure('right', packets, 'right');
    measure('right or withheld', packets, 'right', 'withheld');
    const others = part.filter(({ fields }) => fields.length === 0);
    measure('other drawings left alone', others, 'right');
    if (heldOut || !listsMisses) continue;
    for (const { rfc, section, form, outcome, layouts } of part.filter((one) => one.outcome !== 'right')) {
      console.log(`  RFC ${rfc} §${section} (${form}), ${outcome}`);
      for (const { fields, doubt = '' } of layouts)
        console.log(`    ${fields.map(({ name, bits }) => `${name}: ${bits}`).join('; ')}. ${doubt}`);
    }
  }
}
