/** /citations: every citation of an RFC in some pasted text, checked. */
import type { FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import {
  checkCitationsIn,
  type CitationInText,
  type CitationsInText,
  MAX_CITED_RFCS,
  MAX_TEXT_CHARACTERS,
} from './citations-in-text';
import { labelOf } from '../../rfc/document/id';
import { checkCitations } from './check-citations';
import { differences } from '../../kit/pages/differences';
import { fieldsOf, readFields } from '../../kit/pages/fields';
import { Layout } from '../../kit/pages/layout';
import { withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import { Examples, Mistake, Note, Outward, PlaceLink, RfcLinks, TextArea } from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { counted } from '../../kit/pages/wording';

const TEXT = checkCitations.input.pick({ text: true });
const EXAMPLE =
  // The quotation is wrong on purpose: rfcxml-ignore-next-line
  '// 404 is defined in RFC 7231, Section 6.5.4.\n// RFC 6455 §5.1: "A server MUST mask any frames that it sends to the client."';

const VERDICTS: Record<CitationInText['verdict'], string> = {
  ok: 'Found',
  no_such_rfc: 'No such RFC',
  no_such_section: 'No such section',
  misquoted: 'Misquoted',
  elsewhere: 'In another section',
};

const Citation: FC<{ citation: CitationInText }> = ({ citation }) => {
  const { line, rfc, title, section, quote, verdict, note, obsoletedBy, current } = citation;
  const { nearest = [], errata = [], updates = [] } = citation;
  const isAmended = obsoletedBy ?? errata.length + updates.length > 0;
  const exists = verdict !== 'no_such_rfc' && verdict !== 'no_such_section';
  const compared =
    verdict === 'misquoted' && quote && nearest[0] ? differences(quote, nearest[0].text) : undefined;
  return (
    <li class={`requirement citation ${verdict !== 'ok' ? 'danger' : isAmended ? 'caution' : 'may'}`}>
      <span class="level">{verdict === 'ok' && obsoletedBy ? 'Obsolete' : VERDICTS[verdict]}</span>
      <div>
        <p>
          <b>
            {exists ? (
              <PlaceLink rfc={rfc} section={section} quote={verdict === 'ok' ? quote : undefined} />
            ) : (
              labelOf(rfc, section)
            )}
          </b>{' '}
          {title} <span class="note">in line {line}</span>
        </p>
        {quote && <p class="quoted">“{compared?.[0] ?? quote}”</p>}
        {note && <p>{note}</p>}
        {nearest.map((near, at) => (
          <div class="amendment quiet">
            <PlaceLink rfc={rfc} section={near.section} quote={near.text} />
            <p class="quoted">{(at === 0 && compared?.[1]) || near.text}</p>
          </div>
        ))}
        {obsoletedBy && (
          <p>
            Replaced by <RfcLinks rfcs={obsoletedBy} />.
            {current?.map((place, at) => (
              <>
                {at === 0 ? ' Today: ' : ', '}
                {place.unsure && 'perhaps '}
                <PlaceLink rfc={place.rfc} section={place.section} />
              </>
            ))}
          </p>
        )}
        {errata.map(({ id, status, url }) => (
          <p>
            <Outward href={url}>Erratum {id}</Outward> ({status}) bears on it.
          </p>
        ))}
        {updates.map((update) => (
          <div class="amendment caution">
            {citation.inForce === false ? 'No longer in force, by' : 'Updated by'}{' '}
            <PlaceLink rfc={update.rfc} section={update.section} quote={update.text} />
            <p class="quoted as-written">{update.text}</p>
          </div>
        ))}
      </div>
    </li>
  );
};

const Outcome: FC<{ found: CitationsInText }> = ({ found: { citations, stats, warnings } }) => {
  const wrong = citations.length - stats.ok;
  const counts = [
    `${wrong || 'none'} wrong`,
    stats.obsolete > 0 && `${stats.obsolete} of an obsolete RFC`,
    stats.unchecked > 0 && `${stats.unchecked} not checked`,
  ].filter(Boolean);
  const total = citations.length + stats.unchecked;
  if (total === 0)
    return (
      <p id="verdict" class="empty">
        No citation of an RFC was found. One looks like “RFC 9110, Section 15.5.5”.
      </p>
    );
  return (
    <>
      <p
        id="verdict"
        class={`banner verdict ${wrong > 0 ? 'danger' : counts.length > 1 ? 'caution' : 'may'}`}
        role="status"
      >
        <strong>{counted(total, 'citation')}:</strong> {counts.join(', ')}.
      </p>
      <Note warnings={warnings} />
      <ol class="requirements">
        {citations.map((citation) => (
          <Citation citation={citation} />
        ))}
      </ol>
    </>
  );
};

export async function citationsPage(c: PageContext, library: Library): Promise<Response> {
  // A browser counts a line break as one character, and sends two.
  const text = (await fieldsOf(c)).text?.replaceAll('\r\n', '\n');
  const { answer: found, mistake } =
    text === undefined
      ? {}
      : await orMistake(() => checkCitationsIn(library, readFields(TEXT, { text }).text));
  const body = (
    <Layout title="Check citations" path="/citations">
      <div class="column form-page">
        <h1>Check citations</h1>
        <p class="lede">
          Paste code, a document or an assistant’s answer. Each citation of an RFC is checked: its number, its
          section, its quotation, and whether it still stands.
        </p>
        <form class="fields" method="post" enctype="multipart/form-data" action="/citations#verdict">
          <TextArea
            name="text"
            label={`Text (up to ${counted(MAX_TEXT_CHARACTERS, 'character')} and ${MAX_CITED_RFCS} different RFCs)`}
            value={text}
            rows={8}
            isCode
            required
          />
          <button>Check</button>
        </form>
        {text === undefined && (
          <Examples links={[['two comments from a program', withQuery('/citations', { text: EXAMPLE })]]} />
        )}
        {mistake && <Mistake message={mistake.text} />}
        {found && <Outcome found={found} />}
      </div>
    </Layout>
  );
  return respond(c, body, { warnings: found?.warnings, problem: mistake });
}
