/** A page that asks which document, and leads to one of that document's pages. */
import { z } from 'zod';
import { documentName } from '../tools/arguments';
import { readFields } from './fields';
import { ColumnPage } from './layout';
import { rfcPath, type RfcPart, withQuery } from './links';
import { orMistake, type PageContext } from './page';
import { Examples, Field, Mistake } from './parts';
import { respond } from './respond';

interface Picker {
  title: string;
  about: string;
  label: string;
  /** A further field, which the document's page reads. */
  more?: { name: string; label: string; placeholder: string };
  examples: [words: string, address: string][];
}

const DOCUMENT = z.object({ rfc: documentName });

export function pickerPage(part: RfcPart, picker: Picker): (c: PageContext) => Promise<Response> {
  const { title, about, label, more, examples } = picker;
  return async (c) => {
    const { rfc, ...others } = c.req.query();
    const { answer, mistake } = rfc === undefined ? {} : await orMistake(() => readFields(DOCUMENT, { rfc }));
    if (answer) return c.redirect(withQuery(rfcPath(answer.rfc.name, part), others));
    const body = (
      <ColumnPage title={title} path={`/${part}`} about={about}>
        <form class="fields" action={`/${part}`}>
          <Field name="rfc" label={label} value={rfc} required />
          {more && <Field {...more} value={others[more.name]} />}
          <button>Open</button>
        </form>
        <Mistake message={mistake?.text} />
        <Examples links={examples} />
      </ColumnPage>
    );
    return respond(c, body, { problem: mistake });
  };
}
