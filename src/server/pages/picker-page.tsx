/** /updates, /compare and /grammar: they ask which document, and lead to that page of it. */
import { z } from 'zod';
import { documentName } from '../../kit/tools/arguments';
import { readFields } from '../../kit/pages/fields';
import { Layout } from '../../kit/pages/layout';
import { rfcPath, withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Examples, Field, Mistake } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';

interface Picker {
  title: string;
  about: string;
  label: string;
  /** A further field, which the document's page reads. */
  more?: { name: string; label: string; placeholder: string };
  examples: [words: string, address: string][];
}

const DOCUMENT = z.object({ rfc: documentName });

const PICKERS = {
  updates: {
    title: 'See what later RFCs changed',
    about: 'An RFC is never edited. Read what later ones say of it, beside the sections that they change.',
    label: 'RFC',
    examples: [
      ['OAuth 2.0', rfcPath(6749, 'updates')],
      ['DNS', rfcPath(1035, 'updates')],
    ],
  },
  compare: {
    title: 'Compare two documents',
    about: 'Where each section went, and which requirements changed, with the differing words marked.',
    label: 'Older RFC or draft',
    more: { name: 'to', label: 'Newer documents', placeholder: 'Those that replace it' },
    examples: [
      ['HTTP/2, old and new', rfcPath(7540, 'compare')],
      ['TCP, old and new', rfcPath(793, 'compare')],
    ],
  },
  grammar: {
    title: 'Read and test a grammar',
    about: 'The ABNF of an RFC as railroad diagrams, followed into other RFCs, with a box to test a string.',
    label: 'RFC or draft',
    more: { name: 'rule', label: 'Rule', placeholder: 'All' },
    examples: [
      ['URI', withQuery(rfcPath(3986, 'grammar'), { rule: 'URI' })],
      ['date-time', withQuery(rfcPath(3339, 'grammar'), { rule: 'date-time' })],
    ],
  },
} satisfies Record<string, Picker>;

export async function pickerPage(c: PageContext, part: keyof typeof PICKERS): Promise<Response> {
  const { title, about, label, more, examples }: Picker = PICKERS[part];
  const rfc = c.req.query('rfc');
  const value = more && c.req.query(more.name);
  const { answer, mistake } = rfc === undefined ? {} : await orMistake(() => readFields(DOCUMENT, { rfc }));
  if (answer)
    return c.redirect(withQuery(rfcPath(answer.rfc.name, part), more ? { [more.name]: value } : {}));
  const body = (
    <Layout title={title} path={`/${part}`}>
      <div class="column form-page">
        <h1>{title}</h1>
        <p class="lede">{about}</p>
        <form class="fields" action={`/${part}`}>
          <Field name="rfc" label={label} value={rfc} required />
          {more && <Field {...more} value={value} />}
          <button>Open</button>
        </form>
        {mistake && <Mistake message={mistake.text} />}
        <Examples links={examples} />
      </div>
    </Layout>
  );
  return respond(c, body, { problem: mistake });
}
