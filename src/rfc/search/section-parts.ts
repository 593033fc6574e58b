/** The parts of some sections that are about a query: paragraphs, items and rows, behind what leads into them. */
import type { Block, ListItem, Section } from '../document/model';
import { paragraphsOf, partOf, type SectionPart, textOf, type Unit, unitsOf } from '../document/units';
import { compoundsIn, namesIn, stem } from '../language/terms';
import type { Collection } from './passages/collection';
import { GAP } from './passages/lines';
import { type PassageTerm, queryTerms } from './passages/query-terms';
import { readQuery } from './query';

/** A paragraph, a term, a row, or a figure's lines up to a blank one. A section's title stands above them all. */
interface Paragraph {
  units: [Unit, ...Unit[]];
  /** Outermost first. */
  leadIns: Paragraph[];
  /** The cases that it shares its list with: "FIN-WAIT-1 STATE" and "FIN-WAIT-2 STATE" above "CLOSE-WAIT STATE". */
  labels: Paragraph[];
  terms: PassageTerm[];
  /** Those of its last sentence, which is the one that leads into what follows. */
  lastTerms: PassageTerm[];
}

export interface SectionParts {
  /** With `[…]` for what is left out. One that has nothing to show keeps its title only above one that has. */
  sections: Section[];
  shown: Set<Unit>;
}

/** A paragraph is shown when it has, with its lead-ins, this share of what the best one has of the query. */
const LEAST_SHARE = 0.7;
/** A short line that is no sentence, and has no colon to end it. */
const LABEL = /^[^.,:;]{1,40}$/;
const MAX_LABELS = 12;
/** A figure is one deeper than the paragraphs beside it. */
const STACK_INSET = 2;
const GAP_BLOCK: Block = { type: 'text', text: GAP };

export function partsAbout(collection: Collection, sections: Section[], query: string): SectionParts {
  // "HoldTimer_Expires" is one name, and a paragraph with both of its halves has less of it.
  const compounds = compoundsIn(query)
    .map(namesIn)
    .filter(({ length }) => length > 1);
  const terms = queryTerms(collection, query, [...readQuery(query).phrases, ...compounds]);
  const paragraphs = sections.flatMap((section) => paragraphsIn(section, terms));
  const scores = paragraphs.map((paragraph) => {
    const held = new Set([...paragraph.terms, ...above(paragraph).flatMap(({ lastTerms }) => lastTerms)]);
    if (!paragraph.terms.some(({ words }) => words.length > 0)) return 0;
    return [...held].reduce((sum, { share, rarity }) => sum + share * rarity, 0);
  });
  const least = LEAST_SHARE * scores.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const hits = new Set(paragraphs.filter((_, at) => (scores[at] ?? 0) >= least));
  const leadsOn = (each: Paragraph): boolean =>
    hits.has(each) && (each.lastTerms.length > 0 || textOf(each.units).endsWith(':'));
  const shown = new Set(
    paragraphs
      .filter((paragraph) => hits.has(paragraph) || above(paragraph).some(leadsOn))
      .flatMap((paragraph) => [paragraph, ...above(paragraph)].flatMap(({ units }) => units)),
  );
  const parts = new Set([...shown].map(partOf));
  const withText = new Set([...shown].map(({ section }) => section));
  const kept: Section[] = [];
  for (const section of sections.toReversed())
    if (withText.has(section) || section === sections[0] || section.depth < (kept[0]?.depth ?? 0))
      kept.unshift({ ...section, blocks: withGaps(section.blocks, (block) => cut(block, parts), GAP_BLOCK) });
  return { sections: kept, shown };
}

function above({ leadIns, labels }: Paragraph): Paragraph[] {
  return [...leadIns.flatMap((leadIn) => [leadIn, ...leadIn.labels]), ...labels];
}

function paragraphsIn(section: Section, terms: PassageTerm[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const open: { depth: number; paragraph: Paragraph }[] = [];
  /** The depth of the stacked labels that the present paragraph stands under. */
  let stack = Infinity;
  for (const units of [unitsOf(section).slice(0, 1), ...paragraphsOf(section)] as Paragraph['units'][]) {
    const [{ kind, block, depth: nesting }] = units;
    const isLabels = kind !== 'sentence' && units.every(({ text }) => LABEL.test(text));
    if (nesting < stack - 1 || (isLabels && nesting <= stack)) stack = Infinity;
    const setIn = ((block?.type === 'text' && block.setIn) || 0) + (stack < Infinity ? STACK_INSET : 0);
    const depth = kind === 'title' ? -1 : nesting + setIn;
    // Old text has "CLOSING STATE" over "LAST-ACK STATE" as a figure, and what they do beside it, not under it.
    if (isLabels && kind === 'line' && units.length > 1 && nesting > 1) stack = Math.min(stack, nesting);
    const before = open.at(-1);
    const words = before?.depth === depth ? textOf(before.paragraph.units) : '';
    while ((open.at(-1)?.depth ?? -Infinity) >= depth) open.pop();
    const leadIns = open.map(({ paragraph }) => paragraph);
    // A paragraph can introduce the next one without any list, and an item's marker does.
    if (before && words && (words.endsWith(':') || before.paragraph.units[0].kind === 'marker'))
      leadIns.push(before.paragraph);
    const labels =
      before && kind !== 'row' && LABEL.test(words) && LABEL.test(textOf(units).replace(/:$/, ''))
        ? [before.paragraph, ...before.paragraph.labels].slice(0, MAX_LABELS)
        : [];
    const own = termsHeld(textOf(units), terms);
    const lastTerms = isLabels ? own : termsHeld(textOf(units.slice(-1)), terms);
    const paragraph = { units, leadIns, labels, terms: own, lastTerms };
    paragraphs.push(paragraph);
    open.push({ depth, paragraph });
  }
  return paragraphs;
}

/** Those that a text holds, in any of their forms. */
function termsHeld(text: string, terms: PassageTerm[]): PassageTerm[] {
  const own = ` ${namesIn(text).map(stem).join(' ')} `;
  return terms.filter(({ forms }) => [...forms.keys()].some((form) => own.includes(` ${form} `)));
}

/** Undefined when nothing of it is shown. A figure is shown whole, since some of its lines alone would mislead. */
function cut(block: Block, shown: Set<SectionPart | undefined>): Block | undefined {
  const cutAll = (blocks: Block[]): Block[] => withGaps(blocks, (each) => cut(each, shown), GAP_BLOCK);
  const hasText = (blocks: Block[]): boolean => blocks.some((each) => each !== GAP_BLOCK);
  if (block.type === 'aside') {
    const blocks = cutAll(block.blocks);
    return hasText(blocks) ? { ...block, blocks } : undefined;
  }
  if (block.type === 'list') {
    const gap: ListItem = { blocks: [GAP_BLOCK] };
    const cutItem = (item: ListItem): ListItem | undefined => {
      const blocks = cutAll(item.blocks);
      return hasText(blocks) || shown.has(item) ? { ...item, blocks } : undefined;
    };
    const items = withGaps(block.items, cutItem, gap);
    return items.some((item) => item !== gap) ? { ...block, items } : undefined;
  }
  // A table that is asked for by its caption or a column's name is shown whole.
  if (shown.has(block) || (block.type === 'table' && block.header.some((row) => shown.has(row))))
    return block;
  if (block.type !== 'table' || !block.rows.some((row) => shown.has(row))) return undefined;
  const gap = (block.rows[0] ?? []).map((_, column) => (column === 0 ? GAP : ''));
  return { ...block, rows: withGaps(block.rows, (row) => (shown.has(row) ? row : undefined), gap) };
}

/** One `gap` stands for each run of what `keep` refuses. */
function withGaps<Each>(all: Each[], keep: (each: Each) => Each | undefined, gap: Each): Each[] {
  return all
    .map((each) => keep(each) ?? gap)
    .filter((each, at, kept) => each !== gap || kept[at - 1] !== gap);
}
