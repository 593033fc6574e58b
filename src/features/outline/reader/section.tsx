/** One section in the reader: its text, with keywords, links, amendments and the passage that was looked for. */
import type { Child, FC, PropsWithChildren } from 'hono/jsx';
import type { OpenDocument } from '../../../kit/open-document';
import { GAP } from '../../../rfc/search/passages/lines';
import { marksIn } from '../../../rfc/search/marks';
import { readQuery } from '../../../rfc/search/query';
import { defaultRules, type Document, type Requirement } from '../../../rfc/document/document';
import { strengthOf } from '../../../rfc/language/keywords';
import { sectionAt } from '../../../rfc/document/sections';
import { splitSentences } from '../../../rfc/language/sentences';
import { groupBy } from '../../../rfc/support/collections';
import { derived } from '../../../rfc/support/derived';
import { FOUND, requirementsPath, rulePath, sectionPath, todayPath } from '../../../kit/pages/links';
import { amendmentsAt } from './amendments';
import { type Pen, renderBlocks } from './blocks';
import { crossLinks } from './cross-links';
import { type Decoration, decorated } from '../../../kit/pages/layers';
import { slugsOf } from '../../../kit/pages/reader-parts';
import { type RulePlace, SectionWords, type Span } from '../../../kit/pages/section-words';

/** What the address asks to have marked. */
export interface Sought {
  rule?: Requirement;
  /** Words of the document, with "[…]" for a gap. */
  quote?: string;
  /** What was searched for. */
  words?: string;
}

interface SectionProps {
  open: OpenDocument;
  index: number;
  /** Of its heading, from 2 on. */
  level: number;
  linkTo(index: number): string;
  sought?: Sought;
}

const HEADINGS = ['h2', 'h3', 'h4', 'h5', 'h6'] as const;
/** A last sentence that was cut shorter than this could stand anywhere. */
const MIN_QUOTED = 12;

const rulesBySection = derived(({ requirements }: Document) =>
  groupBy(requirements, ({ sectionIndex }) => sectionIndex),
);
const markedRules = derived((document: Document) => new Set(defaultRules(document)));

function soughtSpans(
  { rule, quote = '' }: Sought,
  words: SectionWords,
  rules: Map<Requirement, RulePlace>,
): Span[] {
  const place = rule && rules.get(rule);
  if (place) return words.withItems(rule, place.sentence);
  return quote.split(GAP).flatMap((piece) => {
    const whole = piece.trim().length >= MIN_QUOTED || piece === quote ? words.find(piece) : undefined;
    const sentences = splitSentences(piece.trim()).filter(({ text }) => text.length >= MIN_QUOTED);
    return whole ?? sentences.flatMap(({ text }) => words.find(text) ?? []);
  });
}

function keywordsOf(document: Document, rules: Map<Requirement, RulePlace>): Decoration[] {
  return [...rules]
    .filter(([rule]) => markedRules(document).has(rule))
    .map(([{ id, level, inferred }, { keyword }]) => ({
      ...keyword,
      wrap: (content) => (
        <a
          class={`keyword ${strengthOf(level)}`}
          href={rulePath(document.id.name, id)}
          title={inferred ? `${id}, inferred from lower case` : id}
        >
          {content}
        </a>
      ),
    }));
}

const RuleFacts: FC<{ open: OpenDocument; rule: Requirement }> = ({ open, rule: { id, roles } }) => {
  const rfc = open.document.id.name;
  return (
    <p class="rule-facts">
      <a href={requirementsPath(rfc, { ids: id })}>{id}</a>
      {roles && <span>Binds: {roles.join(', ')}</span>}
      {open.standing.obsoletedBy && <a href={todayPath(rulePath(rfc, id))}>Where is this rule now?</a>}
    </p>
  );
};

/** `children` stand under its heading. */
export const ReaderSection: FC<PropsWithChildren<SectionProps>> = ({
  open,
  index,
  level,
  linkTo,
  sought,
  children,
}) => {
  const { document } = open;
  const section = sectionAt(document.sections, index);
  const words = new SectionWords(section);
  const rules = words.placeRules(rulesBySection(document).get(index) ?? []);
  const amendments = amendmentsAt(open, index, words, rules);
  const found = sought ? soughtSpans(sought, words, rules) : [];

  let landings = 0;
  const passage = found.map((span): Decoration => ({
    ...span,
    wrap: (content) => <mark id={landings++ === 0 ? FOUND : undefined}>{content}</mark>,
  }));
  const amended = amendments.flatMap(({ touches }) =>
    touches.map((span): Decoration => ({
      ...span,
      wrap: (content) => <span class="amended">{content}</span>,
    })),
  );
  const hits = (sought?.words ? marksIn(readQuery(sought.words), words.text) : []).map(
    (span): Decoration => ({ ...span, wrap: (content) => <b class="hit">{content}</b> }),
  );
  const keywords = keywordsOf(document, rules);

  const endOf = (spans: Span[]): number => Math.max(0, ...spans.map(({ end }) => end));
  let notes: { after: number; note: Child }[] = [
    ...(sought?.rule ? [{ after: endOf(found), note: <RuleFacts open={open} rule={sought.rule} /> }] : []),
    ...amendments.map(({ touches, note }) => ({ after: endOf(touches.slice(0, 1)), note })),
  ];
  let written = 0;
  const pen: Pen = {
    write(text, isDrawn = false) {
      const offset = words.text.indexOf(text, written);
      written = offset + text.length;
      const links = crossLinks({ document, section, linkTo }, text, offset, isDrawn);
      return decorated(text, offset, [passage, amended, [...keywords, ...links], hits]);
    },
    notes() {
      const due = notes.filter(({ after }) => after <= written);
      notes = notes.filter(({ after }) => after > written);
      return due.map(({ note }) => note);
    },
  };

  const slug = slugsOf(document)[index] ?? '';
  const address = sectionPath(document.id.name, slug);
  const Heading = HEADINGS[level - 2] ?? 'h6';
  return (
    <section id={`section-${slug}`}>
      <div class="section-head" id={sought && found.length === 0 ? FOUND : undefined}>
        <Heading>
          <a href={address}>
            {section.number && <span class="number">{section.number} </span>}
            {section.title || (section.number ? '' : 'Untitled')}
          </a>
        </Heading>
        {open.standing.obsoletedBy && <a href={todayPath(address)}>Where is this now?</a>}
      </div>
      {children}
      {[pen.notes(), renderBlocks(section.blocks, pen)]}
    </section>
  );
};
