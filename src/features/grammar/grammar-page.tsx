/** /rfc/{number}/grammar: the document's ABNF; or one rule with all that it needs, and a string tested against it. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import {
  describeRules,
  noGrammar,
  type OpenGrammar,
  openRule,
  unresolvedIn,
  matchAll,
  type Tested,
} from './grammar';
import type { OpenDocument } from '../../kit/open-document';
import type { GrammarRule } from '../../rfc/grammar/term';
import { labelOf } from '../../rfc/document/id';
import { getGrammar } from './get-grammar';
import { type Fields, fieldsOf, pageAmong, type Paging, readFields } from '../../kit/pages/fields';
import { Amendment } from '../../kit/pages/grades';
import { rfcPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Field, Mistake, Note, Outward, PlaceLink, TextArea } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { RfcFrame } from '../../kit/pages/frame';
import { Pager } from '../../kit/pages/pager';
import { counted } from '../../kit/pages/wording';
import { Diagram } from './diagram';
import { MatchVerdict } from './verdict';
import { pickerPage } from '../../kit/pages/picker-page';

const CHOICES = getGrammar.input.pick({ rule: true, section: true });
const PAGE_SIZE = 50;

interface RulesOnPage extends Paging, OpenGrammar {
  items: GrammarRule[];
  verdict?: Tested;
}

async function selectRules(library: Library, open: OpenDocument, fields: Fields): Promise<RulesOnPage> {
  const { rule, section } = readFields(CHOICES, fields);
  const grammar = await openRule(library, open, rule, section);
  const [tested] = rule && fields.input !== undefined ? await matchAll(grammar.matcher, [fields.input]) : [];
  return { ...grammar, ...pageAmong(grammar.rules, fields.page, PAGE_SIZE), verdict: tested };
}

function anchorOf({ scope, name }: GrammarRule): string {
  return `${scope.id.slug}-${name}`;
}

function ownPage({ scope, name }: GrammarRule): string {
  return withQuery(rfcPath(scope.id.name, 'grammar'), { rule: name });
}

const Rules: FC<{ shown: RulesOnPage }> = ({ shown: { matcher, items } }) => {
  const linkTo = (rule: GrammarRule): string => (items.includes(rule) ? `#${anchorOf(rule)}` : ownPage(rule));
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
              {about && <PlaceLink {...about} quote={about.definition} />}
            </div>
            {about && (
              <pre class="drawing" tabindex={0}>
                {about.definition}
              </pre>
            )}
            <Diagram rule={rule} linkTo={linkTo} />
            {about?.replacedBy && (
              <Amendment heading={[<PlaceLink {...about.replacedBy} />, ' replaces it']}>
                <pre tabindex={0}>{about.replacedBy.definition}</pre>
              </Amendment>
            )}
            {about?.errata?.map(({ id, url, corrected }) => (
              <Amendment heading={[<Outward href={url}>Erratum {id}</Outward>, ' corrects it']}>
                <pre tabindex={0}>{corrected}</pre>
              </Amendment>
            ))}
          </li>
        );
      })}
    </ol>
  );
};

export async function grammarPage(c: PageContext, open: OpenDocument, library: Library): Promise<Response> {
  const { document } = open;
  const fields = await fieldsOf(c);
  const { rule, section, input } = fields;
  const names = [...new Set(document.grammar.definitions.map(({ name }) => name))];
  const { answer: shown, mistake } =
    names.length > 0 ? await orMistake(() => selectRules(library, open, fields)) : {};
  const path = rfcPath(document.id.name, 'grammar');
  const root = rule ? shown?.rules[0] : undefined;
  const body = (
    <RfcFrame open={open} tab="Grammar" about={root?.name}>
      <div class="flow">
        <div class="heading-row">
          <h2>
            {root
              ? `${root.name}, and the rules that it needs`
              : shown
                ? counted(shown.rules.length, 'grammar rule')
                : 'Grammar'}
          </h2>
          {(rule || section) && <a href={path}>All rules</a>}
        </div>
        {names.length === 0 ? (
          <p class="empty">{noGrammar(open)}</p>
        ) : (
          <form class="fields" method="post" enctype="multipart/form-data" action={`${path}#verdict`}>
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
        <Mistake message={mistake?.text} />
        {root && shown?.verdict && <MatchVerdict name={root.name} verdict={shown.verdict} />}
        {shown && (
          <>
            <Note warnings={shown.warnings} />
            {unresolvedIn(root ? shown.rules : []).map(({ name, rfc, reason }) => (
              <p class="note">
                <code>{name}</code> in {labelOf(rfc)} is left open: {reason}
              </p>
            ))}
            <Rules shown={shown} />
            <Pager {...shown} linkTo={(page) => withQuery(path, { rule, section, page })} />
          </>
        )}
      </div>
    </RfcFrame>
  );
  return respond(c, body, { warnings: [...open.warnings, ...(shown?.warnings ?? [])], problem: mistake });
}

export const grammarPicker = pickerPage('grammar', {
  title: 'Read and test a grammar',
  about: 'The ABNF of an RFC as railroad diagrams, followed into other RFCs, with a box to test a string.',
  label: 'RFC or draft',
  more: { name: 'rule', label: 'Rule', placeholder: 'All' },
  examples: [
    ['URI', withQuery(rfcPath(3986, 'grammar'), { rule: 'URI' })],
    ['date-time', withQuery(rfcPath(3339, 'grammar'), { rule: 'date-time' })],
  ],
});
