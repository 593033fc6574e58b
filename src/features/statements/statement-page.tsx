/** /statement: a claim about an implementation, against an RFC. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { type OpenDocument, openDocument } from '../../kit/open-document';
import { describeRequirement } from '../requirements/requirement';
import { nameAt } from '../../kit/sections';
import { checkStatement, type StatementCheck } from './statement';
import { MAX_STATEMENT_CHARACTERS } from '../../rfc/statements/validate';
import type { Requirement as Rule } from '../../rfc/document/document';
import type { DocumentName } from '../../rfc/document/id';
import { validateStatement } from './validate-statement';
import { type Fields, fieldsOf, readFields } from '../../kit/pages/fields';
import { Layout } from '../../kit/pages/layout';
import { withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Examples, Field, Mistake, Note, PlaceLink, TextArea } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { Standing } from '../../kit/pages/frame';
import { Requirement } from '../requirements/requirement-card';

const QUESTION = validateStatement.input.pick({ rfc: true, statement: true, section: true });
const EXAMPLE = { rfc: 6455, statement: 'The server masks the frames that it sends to the client.' };

interface Checked {
  open: OpenDocument;
  check: StatementCheck;
}

async function checkOf(library: Library, { rfc, statement, section }: Fields): Promise<Checked> {
  const asked = readFields(QUESTION, { rfc, statement, section });
  const open = await openDocument(library, asked.rfc, { ranksPassages: true });
  return { open, check: await checkStatement(library, open, asked.statement, asked.section) };
}

const Rules: FC<{ heading: string; open: OpenDocument; rules: Rule[] }> = ({ heading, open, rules }) =>
  rules.length === 0 ? null : (
    <>
      <h2 class="section-heading">{heading}</h2>
      <ol class="requirements">
        {rules.map((rule) => (
          <Requirement open={open} requirement={describeRequirement(open, rule)} />
        ))}
      </ol>
    </>
  );

const Quotations: FC<{ heading: string; quoted: { rfc: DocumentName; section: string; text: string }[] }> = ({
  heading,
  quoted,
}) =>
  quoted.length === 0 ? null : (
    <>
      <h2 class="section-heading">{heading}</h2>
      {quoted.map(({ rfc, section, text }) => (
        <div class="quotation">
          <p class="quoted as-written">{text}</p>
          <p class="note">
            <PlaceLink rfc={rfc} section={section} quote={text} />
          </p>
        </div>
      ))}
    </>
  );

const Outcome: FC<Checked> = ({ open, check }) => {
  const { document } = open;
  const { isValid, conflicts, agreements, suggestions = [], matches, passages, laterRules, warnings } = check;
  const [tone, words] =
    isValid === null
      ? ['caution', 'It cannot be told.']
      : isValid
        ? ['may', `It is allowed by ${document.id.label}.`]
        : ['danger', `It conflicts with ${document.id.label}.`];
  const grounds = isValid === false ? conflicts : isValid ? agreements : [];
  const decisive = grounds.map(({ requirement }) => requirement);
  return (
    <>
      <Standing open={open} />
      <div id="verdict" class={`banner verdict ${tone}`} role="status">
        <p>
          <strong>{words}</strong>
        </p>
        {[...grounds.map(({ reason }) => reason), ...suggestions, ...warnings.map(({ text }) => text)].map(
          (text) => (
            <p>{text}</p>
          ),
        )}
      </div>
      <Note warnings={open.warnings} />
      <Rules heading="The rules that decide it" open={open} rules={decisive} />
      <Quotations heading="What later RFCs say" quoted={laterRules} />
      <Rules
        heading={decisive.length > 0 ? 'Other rules on this' : 'The nearest rules'}
        open={open}
        rules={matches.map(({ requirement }) => requirement).filter((rule) => !decisive.includes(rule))}
      />
      <Quotations
        heading="Passages without a keyword"
        quoted={passages.map(({ sectionIndex, text }) => ({
          rfc: document.id.name,
          section: nameAt(document, sectionIndex),
          text,
        }))}
      />
    </>
  );
};

export async function statementPage(c: PageContext, library: Library): Promise<Response> {
  const fields = await fieldsOf(c);
  const { rfc, section, statement } = fields;
  const { answer, mistake } =
    statement === undefined
      ? {}
      : await orMistake(() => checkOf(library, fields), 'no_such_rfc', 'no_such_draft', 'pdf_only');
  const body = (
    <Layout title="Check a statement" path="/statement">
      <div class="column form-page">
        <h1>Check a statement</h1>
        <p class="lede">
          Say what an implementation does: one behaviour, and who acts. You get the rules that bear on it, and
          a verdict only where one can be proved.
        </p>
        <form class="fields" method="post" action="/statement#verdict">
          <Field name="rfc" label="RFC or draft" value={rfc} placeholder="6455" required />
          <Field name="section" label="Only in section" value={section} placeholder="Any" />
          <TextArea
            name="statement"
            label="Statement"
            value={statement}
            rows={3}
            maxlength={MAX_STATEMENT_CHARACTERS}
            required
          />
          <button>Check</button>
        </form>
        {statement === undefined && (
          <Examples links={[[EXAMPLE.statement, withQuery('/statement', EXAMPLE)]]} />
        )}
        {mistake && <Mistake message={mistake.text} />}
        {answer && <Outcome {...answer} />}
      </div>
    </Layout>
  );
  return respond(c, body, {
    warnings: answer && [...answer.open.warnings, ...answer.check.warnings],
    problem: mistake,
  });
}
