/** One section in the reader: its text, with keywords, links, amendments and the passage that was looked for. */
import type { Child, FC, PropsWithChildren } from 'hono/jsx';
import type { OpenDocument } from '../../../kit/open-document';
import { marksIn } from '../../../rfc/search/marks';
import { readQuery } from '../../../rfc/search/query';
import { defaultRules, type Requirement, requirementsIn } from '../../../rfc/document/document';
import type { DocumentName } from '../../../rfc/document/id';
import { strengthOf } from '../../../rfc/language/keywords';
import { sectionAt } from '../../../rfc/document/sections';
import { type Unit, unitsOf } from '../../../rfc/document/units';
import { FOUND, requirementsPath, rulePath, sectionPath, todayPath } from '../../../kit/pages/links';
import { Facts, PlaceLink } from '../../../kit/pages/parts';
import { amendmentsOf } from '../../errata/amendments';
import { bindsWhom } from '../../requirements/requirement-card';
import { fieldTables, type PastedBytes } from '../../layouts/field-table';
import { amendmentsAt } from './amendments';
import { renderBlocks, type TextRenderer } from './blocks';
import { crossLinks } from './cross-links';
import { type Decoration, decorated } from '../../../kit/pages/layers';
import { slugsOf } from '../../../kit/pages/reader-parts';
import { layerOf, type Mark } from './marks';

/** What the address asks to have marked. */
export interface Highlight {
  marks: Mark[];
  rule?: Requirement;
  /** What was searched for. */
  words?: string;
}

interface SectionProps {
  open: OpenDocument;
  index: number;
  /** Of its heading, from 2 on. */
  level: number;
  linkTo(index: number): string;
  highlight?: Highlight;
  pasted?: PastedBytes;
}

const HEADINGS = ['h2', 'h3', 'h4', 'h5', 'h6'] as const;

function keywordLink(rfc: DocumentName, rule: Requirement, unit: Unit): Decoration {
  const { id, level, inferred, unitSpan } = rule;
  return {
    start: unit.start + unitSpan[0],
    end: unit.start + unitSpan[1],
    wrap: (content) => (
      <a
        class={`keyword ${strengthOf(level)}`}
        href={rulePath(rfc, id)}
        title={inferred ? `${id}, inferred from lower case` : id}
      >
        {content}
      </a>
    ),
  };
}

const RuleFacts: FC<{ open: OpenDocument; rule: Requirement }> = ({ open, rule }) => {
  const rfc = open.document.id.name;
  const { inForce, updatedBy: [ending] = [] } = amendmentsOf(open, rule);
  return (
    <Facts>
      <a href={requirementsPath(rfc, { ids: rule.id })}>{rule.id}</a>
      {inForce === false && ending && (
        <span class="replaced">
          No longer in force, by <PlaceLink {...ending} quote={ending.text} />
        </span>
      )}
      {bindsWhom(rule)}
      {open.standing.obsoletedBy && <a href={todayPath(rulePath(rfc, rule.id))}>Where is this rule now?</a>}
    </Facts>
  );
};

function textRenderer({ open, index, linkTo, highlight, pasted }: SectionProps): TextRenderer {
  const { document } = open;
  const section = sectionAt(document.sections, index);
  const unitsByBlock = Map.groupBy(unitsOf(section), ({ block }) => block);
  const rules = Map.groupBy(defaultRules(document, requirementsIn(document, index)), ({ unit }) => unit);
  const amendments = amendmentsAt(open, index);
  const { marks = [], rule, words } = highlight ?? {};
  const query = words && readQuery(words);

  let marked = 0;
  const found = layerOf(marks, (content) => <mark id={marked++ === 0 ? FOUND : undefined}>{content}</mark>);
  const amended = layerOf(
    amendments.flatMap(({ touches }) => touches),
    (content) => <span class="amended">{content}</span>,
  );
  const struck = layerOf(
    amendments.flatMap((amendment) => amendment.struck ?? []),
    (content) => (
      <del class="ended" title="No longer in force">
        {content}
      </del>
    ),
  );
  const hit = (content: Child): Child => <b>{content}</b>;

  let notes = [
    ...(rule ? [{ after: marks.at(-1)?.unit ?? 0, note: <RuleFacts open={open} rule={rule} /> }] : []),
    ...amendments.map(({ touches, note }) => ({ after: touches[0]?.unit ?? 0, note })),
  ];
  let lastUnit = 0;
  return {
    unitsOf: (block, kind, at) =>
      (unitsByBlock.get(block) ?? []).filter(
        (unit) => unit.kind === kind && (at === undefined || unit.position === at),
      ),
    render(text, units, offset = 0) {
      lastUnit = units.at(-1)?.index ?? lastUnit;
      const keywords = units.flatMap((unit) =>
        (rules.get(unit.index) ?? []).map((each) => keywordLink(document.id.name, each, unit)),
      );
      const links = crossLinks({ document, section, linkTo }, text, offset, units[0]?.kind === 'line');
      const hits = (query ? marksIn(query, text) : []).map(({ start, end }) => ({
        start: offset + start,
        end: offset + end,
        wrap: hit,
      }));
      return decorated(text, offset, [
        found(units),
        struck(units),
        amended(units),
        [...keywords, ...links],
        hits,
      ]);
    },
    fields: (block) => fieldTables(document, index, block, pasted),
    notes() {
      const due = notes.filter(({ after }) => after <= lastUnit);
      notes = notes.filter(({ after }) => after > lastUnit);
      return due.map(({ note }) => note);
    },
  };
}

/** `children` stand under its heading. */
export const ReaderSection: FC<PropsWithChildren<SectionProps>> = ({ children, ...props }) => {
  const { open, index, level, highlight } = props;
  const { document } = open;
  const section = sectionAt(document.sections, index);
  const text = textRenderer(props);
  // The heading has no marks, so an address that marks nothing below it leads to the heading itself.
  const isTarget = highlight?.marks.every(({ unit }) => unit === 0);
  const slug = slugsOf(document)[index] ?? '';
  const address = sectionPath(document.id.name, slug);
  const Heading = HEADINGS[level - 2] ?? 'h6';
  return (
    <section id={`section-${slug}`}>
      <div class="heading-row section-head" id={isTarget ? FOUND : undefined}>
        <Heading>
          <a href={address}>
            {section.number && <span class="number">{section.number} </span>}
            {section.title || (section.number ? '' : 'Untitled')}
          </a>
        </Heading>
        {open.standing.obsoletedBy && <a href={todayPath(address)}>Where is this now?</a>}
      </div>
      {children}
      {[text.notes(), renderBlocks(section.blocks, text)]}
    </section>
  );
};
