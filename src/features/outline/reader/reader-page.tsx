/** /rfc/{number}/text/{section}: the page of the document's text that holds a section. */
import type { FC } from 'hono/jsx';
import type { OpenDocument } from '../../../kit/open-document';
import { selectRequirements } from '../../requirements/requirements';
import { unreadUpdates } from '../../updates/updates';
import type { Document, Requirement } from '../../../rfc/document/document';
import { ancestorsOf, sectionAt } from '../../../rfc/document/sections';
import type { Fields } from '../../../kit/pages/fields';
import { FOUND, MAX_QUOTE_CHARACTERS, readUnitRanges, textPath, withQuery } from '../../../kit/pages/links';
import { orMistake, type PageContext } from '../../../kit/pages/page';
import { Mistake, Note } from '../../../kit/pages/parts';
import { respond } from '../../../kit/pages/respond';
import { RfcFrame } from '../../../kit/pages/frame';
import { Outline, outlineOf, ToOutline } from '../../../kit/pages/outline';
import { headingOf } from '../../../kit/pages/wording';
import { partsOf, sectionIndexOf, slugsOf } from '../../../kit/pages/reader-parts';
import { QuotedText } from '../../../rfc/document/locate';
import { ruleUnits, wholeUnits } from './marks';
import { type Highlight, ReaderSection } from './section';

export function ruleOf(document: Document, id: string): Requirement | undefined {
  return selectRequirements(document, { ids: [id] }).selected[0];
}

function fragmentOf(document: Document, index: number): string {
  return `#section-${encodeURIComponent(slugsOf(document)[index] ?? '')}`;
}

function pageOf(document: Document, index: number): string {
  return textPath(document.id.name, slugsOf(document)[index] ?? '');
}

const Turn: FC<{ document: Document; part?: number[]; rel: 'prev' | 'next' }> = ({ document, part, rel }) =>
  part?.[0] === undefined ? null : (
    <a class="button" rel={rel} href={pageOf(document, part[0]) + fragmentOf(document, part[0])}>
      <span class="eyebrow">{rel === 'prev' ? 'Previous' : 'Next'}</span>{' '}
      {headingOf(sectionAt(document.sections, part[0]))}
    </a>
  );

function placeAsked(c: PageContext, document: Document): { index: number; highlight?: Highlight } {
  const { sections } = document;
  const {
    rule: id,
    units,
    quote,
    q,
    section: written = '',
  } = { ...c.req.query(), ...c.req.param() } as Fields;
  const rule = id ? ruleOf(document, id) : undefined;
  const named = rule?.sectionIndex ?? (written ? sectionIndexOf(document, written) : undefined);
  // A quotation with no section is from the abstract, whichever of the first sections that is.
  const likely = named === undefined ? (partsOf(document)[0] ?? []) : [named];
  const located = new QuotedText(quote?.slice(0, MAX_QUOTE_CHARACTERS) ?? '').locate(sections, likely, true);
  const index = named ?? located[0]?.sectionIndex ?? 0;
  if (!(rule || units || quote || q)) return { index };
  const marks = [
    ...wholeUnits(sectionAt(sections, index), rule ? ruleUnits(rule) : readUnitRanges(units)),
    ...located.filter(({ sectionIndex }) => sectionIndex === index),
  ];
  return { index, highlight: { marks, rule, words: q?.slice(0, MAX_QUOTE_CHARACTERS) } };
}

export async function readerPage(c: PageContext, open: OpenDocument): Promise<Response> {
  const { document } = open;
  const { sections } = document;
  const { answer: asked, mistake } = await orMistake(() => placeAsked(c, document));
  const parts = partsOf(document);
  const at = parts.findIndex((part) => part.includes(asked?.index ?? -1));
  const shown = parts[at] ?? [];
  const [first] = shown;
  const around = first === undefined ? [] : ancestorsOf(sections, first);
  const top = Math.min(...shown.map((index) => sectionAt(sections, index).depth));
  const linkTo = (index: number): string =>
    (shown.includes(index) ? '' : pageOf(document, index)) + fragmentOf(document, index);
  const gaps = unreadUpdates(open);
  const named = asked && c.req.param('section') ? sectionAt(sections, asked.index) : undefined;

  const body = (
    <RfcFrame open={open} tab="Text" about={named && headingOf(named)}>
      <div class="with-outline">
        <div class="reader flow">
          <ToOutline />
          <p class="note">
            {around.map((index) => (
              <>
                <a href={linkTo(index)}>{headingOf(sectionAt(sections, index))}</a> ›{' '}
              </>
            ))}
            {first !== undefined && parts.length > 1 && `Page ${at + 1} of ${parts.length}`}
          </p>
          <Mistake message={mistake?.text} />
          <article class="text">
            {shown.map((index) => (
              <ReaderSection
                open={open}
                index={index}
                level={sectionAt(sections, index).depth - top + 2}
                linkTo={linkTo}
                pasted={c.req.query()}
                highlight={index === asked?.index ? asked.highlight : undefined}
              >
                {index === asked?.index && <Note warnings={gaps} />}
              </ReaderSection>
            ))}
          </article>
          {first !== undefined && parts.length > 1 && (
            <nav class="heading-row turns" aria-label="Pages of the text">
              <Turn document={document} part={parts[at - 1]} rel="prev" />
              <Turn document={document} part={parts[at + 1]} rel="next" />
            </nav>
          )}
        </div>
        <Outline
          headings={outlineOf(sections)}
          isHere={({ index }) => shown.includes(index)}
          linkTo={({ index }) => linkTo(index)}
        >
          <form class="search-row" action="/search" autocomplete="off">
            <input type="hidden" name="rfc" value={document.id.name} />
            <input
              type="search"
              name="q"
              aria-label="Search this document"
              placeholder="Search this document"
              required
            />
            <button class="button">Find</button>
          </form>
        </Outline>
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...gaps], problem: mistake });
}

/** /rfc/{number}/section/{section}. Only a fragment scrolls a page without a script, and this adds it. */
export async function toSection(c: PageContext, open: OpenDocument): Promise<Response> {
  const { document } = open;
  const { answer: asked } = await orMistake(() => placeAsked(c, document));
  if (!asked) return readerPage(c, open);
  const { units, quote, q } = c.req.query();
  const page = withQuery(pageOf(document, asked.index), { units, quote, q });
  return c.redirect(page + (asked.highlight ? `#${FOUND}` : fragmentOf(document, asked.index)));
}

/** /rfc/{number}/rule/{id} */
export function toRule(c: PageContext, { document }: OpenDocument): Response {
  const rule = ruleOf(document, c.req.param('id') ?? '');
  const page = pageOf(document, rule?.sectionIndex ?? 0);
  return c.redirect(`${withQuery(page, { rule: rule?.id, q: c.req.query('q') })}#${FOUND}`);
}
