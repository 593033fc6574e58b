/** /statement: a claim about an implementation, against an RFC. */
import type { Child, FC } from 'hono/jsx';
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
import { Tag } from '../../kit/pages/grades';
import { ColumnPage } from '../../kit/pages/layout';
import { withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import {
  Examples,
  Field,
  Mistake,
  Note,
  PlaceLink,
  RfcLinks,
  TextArea,
  Verdict,
} from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { Standing } from '../../kit/pages/standing';
import { Requirement } from '../requirements/requirement-card';

const QUESTION = validateStatement.input.pick({ rfc: true, statement: true, section: true });
const EXAMPLE = { rfc: 6455, statement: 'The server masks the frames that it sends to the client.' };

interface Checked {
  open: OpenDocument;
  check: StatementCheck;
}

async function checkOf(library: Library, fields: Fields): Promise<Checked> {
  const asked = readFields(QUESTION, fields);
  const open = await openDocument(library, asked.rfc, { ranksPassages: true, withRules: true });
  return { open, check: await checkStatement(library, open, asked.statement, asked.section) };
}

const Found: FC<{ heading: string; entries: Child[]; isProved?: boolean }> = ({
  heading,
  entries,
  isProved,
}) =>
  entries.length === 0 ? null : (
    <>
      <h2>
        {heading} {!isProved && <Tag grade="lead" />}
      </h2>
      <ol class="entries labelled">{entries}</ol>
    </>
  );

function quotation({ rfc, section, text }: { rfc: DocumentName; section: string; text: string }): Child {
  return (
    <li class="quotation">
      <p class="note">
        <PlaceLink rfc={rfc} section={section} quote={text} />
      </p>
      <p class="quoted as-written">{text}</p>
    </li>
  );
}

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
  const others = matches.map(({ requirement }) => requirement).filter((rule) => !decisive.includes(rule));
  const card = (rule: Rule): Child => (
    <Requirement open={open} requirement={describeRequirement(open, rule)} />
  );
  const prose = passages.map(({ sectionIndex, text }) =>
    quotation({ rfc: document.id.name, section: nameAt(document, sectionIndex), text }),
  );
  // Later words that only come near the statement must not push the RFC's own rules down.
  const { close = [], far = [] } = Object.groupBy(laterRules, ({ isClose }) => (isClose ? 'close' : 'far'));
  // A green banner beside the verdict would be taken for it.
  const isCurrent = !open.standing.obsoletedBy && !document.id.draft && open.standing.status !== 'HISTORIC';
  return (
    <>
      <Verdict tone={tone}>
        <strong>{words}</strong>
        {[...grounds.map(({ reason }) => reason), ...suggestions, ...warnings.map(({ text }) => text)].map(
          (text) => (
            <p>{text}</p>
          ),
        )}
      </Verdict>
      <p>
        <RfcLinks rfcs={[document.id.name]} />: {open.title}
      </p>
      {!isCurrent && <Standing open={open} />}
      <Note warnings={open.warnings} />
      <Found heading="The rules that decide it" entries={decisive.map(card)} isProved />
      <Found heading="What later RFCs say" entries={close.map(quotation)} />
      <Found
        heading={decisive.length > 0 ? 'Other rules on this' : 'The nearest rules'}
        entries={others.map(card)}
      />
      <Found heading="Passages without a keyword" entries={prose} />
      <Found heading="Passages of later RFCs" entries={far.map(quotation)} />
      {isCurrent && <Standing open={open} />}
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
    <ColumnPage
      title="Check a statement"
      path="/statement"
      about="Say what an implementation does: one behaviour, and who acts. You get the rules that bear on it, and a verdict only where one can be proved."
    >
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
      <Mistake message={mistake?.text} />
      {answer && <Outcome {...answer} />}
    </ColumnPage>
  );
  return respond(c, body, {
    warnings: answer && [...answer.open.warnings, ...answer.check.warnings],
    problem: mistake,
  });
}
