/**
 * Scores the labelled figures, and then reads every packet figure in a folder of RFCs. With --cases it stops after the
 * scores. With --sample it prints some layouts to be read against their RFCs.
 */
import { type Layout, layoutsAt } from '../../src/rfc/layouts/layouts';
import { tally } from '../../src/rfc/support/collections';
import { corpusFolder, loadRfc, readArguments, rfcNumbers, sample, wholeNumber } from '../support/corpus';
import { scoreCases } from './layouts/cases';

const { values, positionals } = readArguments(
  'npm run eval layouts -- [FOLDER] [--cases] [--misses] [--sample N] [--seed N] [--incomplete]',
  {
    cases: { type: 'boolean', default: false },
    misses: { type: 'boolean', default: false },
    sample: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
    incomplete: { type: 'boolean', default: false },
  },
);
const folder = corpusFolder(positionals[0]);
const [size, seed] = [wholeNumber('--sample', values.sample), wholeNumber('--seed', values.seed)];
const RULER = /0 1 2 3 4 5 6 7/;

function print({ figure, fields, doubt = '' }: Layout): string {
  const lines = fields.map(
    ({ name, bits, entry }) => `  ${name}: ${bits}  ${entry?.text.slice(0, 200) ?? ''}`,
  );
  return [figure, ...lines, doubt].join('\n');
}

/** For each field that is drawn closed and has a width in its entry, whether the two agree. */
function checksOf({ claims = [] }: Layout): boolean[] {
  return claims.flatMap(({ stated, bits, isLabelled, isOpenEnded, isTall }) =>
    stated && !isLabelled && !isOpenEnded && !isTall ? stated === bits : [],
  );
}

scoreCases(folder, values.misses);
if (values.cases) process.exit();

let unread = 0;
const found = rfcNumbers(folder, 'text').flatMap((rfc) => {
  const document = loadRfc(folder, rfc);
  return document.sections.flatMap((section, index) => {
    const layouts = layoutsAt(document, index);
    // A ruler over a border that gave no layout counts as a figure that is not complete.
    const printed = JSON.stringify(section.blocks).match(/0 1 2 3 4 5 6 7[ \d]*(?:\\n *)+\+-/g)?.length ?? 0;
    unread += Math.max(0, printed - layouts.filter(({ figure }) => RULER.test(figure)).length);
    return layouts.map((layout) => {
      const text = `== RFC ${rfc} section ${section.number}\n${print(layout)}`;
      return { doubt: layout.doubt, ruler: layout.ruler, checks: checksOf(layout), text };
    });
  });
});

const ruled = found.filter(({ ruler }) => ruler);
const checks = found.flatMap((each) => each.checks);
console.log(`${found.length} layouts, of which ${found.filter(({ doubt }) => !doubt).length} are complete`);
console.log(
  `Under a ruler: ${ruled.filter(({ doubt }) => !doubt).length} of ${ruled.length + unread} complete (${unread} gave no layout)`,
);
console.log(
  `Drawn and stated widths: ${checks.filter((agrees) => !agrees).length} of ${checks.length} disagree`,
);
console.log(tally(found.flatMap(({ doubt }) => doubt?.replace(/^At ".*?", |".*"|[\d.]+/g, '') ?? [])));
const pool = found.filter(({ doubt }) => Boolean(doubt) === values.incomplete);
if (size > 0) for (const at of sample([...pool.keys()], size, seed)) console.log(pool[at]?.text);
