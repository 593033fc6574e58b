/** /rfc/{number}/grammar: the document's ABNF; or one rule with all that it needs, and a string tested against it. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { type Warning } from '../../platform/warnings';
import { describeRules, noGrammar, openRule, ownGrammar, unresolvedIn } from './grammar';
import { matchAll } from './matches';
import type { OpenDocument } from '../../kit/open-document';
import type { Matcher, Verdict } from '../../rfc/grammar/match';
import type { Rule } from '../../rfc/grammar/term';
import { documentId } from '../../rfc/document/id';
import { getGrammar } from './get-grammar';
import { type Fields, fieldsOf, pageAmong, type Paging, readFields } from '../../kit/pages/fields';
import { rfcPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Field, Mistake, Note, Outward, PlaceLink, TextArea } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { RfcFrame } from '../../kit/pages/frame';
import { Pager } from '../../kit/pages/pager';
import { counted } from '../../kit/pages/wording';
import { Diagram } from './diagram';
import { MatchVerdict } from './verdict';

const CHOICES = getGrammar.input.pick({ rule: true, section: true });
const PAGE_SIZE = 50;

interface Shown extends Paging {
  matcher: Matcher;
  items: Rule[];
  total: number;
  /** The rule that was asked for. */
  root?: Rule;
  verdict?: Verdict;
  warnings: Warning[];
}

async function selectRules(library: Library, open: OpenDocument, fields: Fields): Promise<Shown> {
  const { rule, section } = readFields(CHOICES, { rule: fields.rule, section: fields.section });
  const followed = rule === undefined ? undefined : await openRule(library, open, rule, section);
  const matcher = followed?.matcher ?? ownGrammar(open, section);
  const { roots, rules } = matcher.read();
  const listed = followed ? rules : [...new Set(roots)];
  const [tested] = followed && fields.input !== undefined ? await matchAll(matcher, [fields.input]) : [];
  return {
    ...pageAmong(listed, fields.page, PAGE_SIZE),
    matcher,
    total: listed.length,
    root: followed && roots[0],
    verdict: tested?.[1],
    warnings: followed?.warnings ?? [],
  };
}

function anchorOf({ scope, name }: Rule): string {
  return `${scope.id.slug}-${name}`;
}

function ownPage({ scope, name }: Rule): string {
  return withQuery(rfcPath(scope.id.name, 'grammar'), { rule: name });
}

const Rules: FC<{ shown: Shown }> = ({ shown: { matcher, items } }) => {
  const linkTo = (rule: Rule): string => (items.includes(rule) ? `#${anchorOf(rule)}` : ownPage(rule));
  const described = describeRules(matcher, items);
  return (
    <ol class="entries grammar">
      {items.map((rule) => {
        const about = described.find(({ name, rfc }) => name === rule.name && rfc === rule.scope.id.name);
        return (
          <li id={anchorOf(rule)}>
            <div class="heading-row">
              <h3>
                <a href={ownPage(rule)}>{rule.name}</a>
              </h3>
              {about && <PlaceLink rfc={about.rfc} section={about.section} quote={about.definition} />}
            </div>
            {about && <pre tabindex={0}>{about.definition}</pre>}
            <Diagram rule={rule} linkTo={linkTo} />
            {about?.errata?.map(({ id, url, corrected }) => (
              <div class="amendment caution">
                <Outward href={url}>Erratum {id}</Outward> corrects it to:
                <pre tabindex={0}>{corrected}</pre>
              </div>
            ))}
          </li>
        );
      })}
    </ol>
  );
};

const Unresolved: FC<{ matcher: Matcher }> = ({ matcher }) => (
  <>
    {unresolvedIn(matcher.read().rules).map(({ name, rfc, reason }) => (
      <p class="note">
        <code>{name}</code> in {documentId(rfc).label} is left open: {reason}
      </p>
    ))}
  </>
);

export async function grammarPage(c: PageContext, open: OpenDocument, library: Library): Promise<Response> {
  const { document } = open;
  const fields = await fieldsOf(c);
  const { rule, section, input } = fields;
  const names = [...new Set(document.grammar.definitions.map(({ name }) => name))];
  const { answer: shown, mistake } =
    names.length > 0 ? await orMistake(() => selectRules(library, open, fields)) : {};
  const path = rfcPath(document.id.name, 'grammar');
  const root = shown?.root;
  const body = (
    <RfcFrame open={open} tab="Grammar" about={root?.name}>
      <div>
        <div class="heading-row">
          <h2>
            {root
              ? `${root.name}, and the rules that it needs`
              : shown
                ? counted(shown.total, 'grammar rule')
                : 'Grammar'}
          </h2>
          {(rule || section) && <a href={path}>All rules</a>}
        </div>
        {names.length === 0 ? (
          <p class="empty">{noGrammar(open)}</p>
        ) : (
          <form class="fields reading" method="post" enctype="multipart/form-data" action={`${path}#verdict`}>
            <Field name="rule" label="Rule" value={root?.name ?? rule} suggestions={names} required />
            {section && <input type="hidden" name="section" value={section} />}
            <TextArea
              name="input"
              label="String to test (a line break counts as CRLF)"
              value={input}
              rows={2}
              isCode
            />
            <button>Test</button>
          </form>
        )}
        {mistake && <Mistake message={mistake.text} />}
        {root && shown.verdict && (
          <MatchVerdict name={root.name} input={input ?? ''} verdict={shown.verdict} />
        )}
        {shown && (
          <>
            <Note warnings={shown.warnings} />
            {root && <Unresolved matcher={shown.matcher} />}
            <Rules shown={shown} />
            <Pager {...shown} linkTo={(page) => withQuery(path, { rule, section, page })} />
          </>
        )}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...(shown?.warnings ?? [])], problem: mistake });
}
