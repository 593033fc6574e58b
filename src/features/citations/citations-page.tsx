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
import { Amendment, Tag } from '../../kit/pages/grades';
import { ColumnPage } from '../../kit/pages/layout';
import { withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import {
  Examples,
  Facts,
  Mistake,
  Note,
  Outward,
  PlaceLink,
  Replaced,
  TextArea,
  Verdict,
} from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { counted } from '../../kit/pages/wording';
import { LaterChange } from '../updates/update-card';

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
  const outdated = obsoletedBy ? 'Obsolete' : citation.inForce === false && 'Not in force';
  const exists = verdict !== 'no_such_rfc' && verdict !== 'no_such_section';
  const compared =
    verdict === 'misquoted' && quote && nearest[0] ? differences(quote, nearest[0].text) : undefined;
  return (
    <li class={`requirement citation ${verdict !== 'ok' ? 'danger' : isAmended ? 'caution' : 'may'}`}>
      <span class="level">{(verdict === 'ok' && outdated) || VERDICTS[verdict]}</span>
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
        {quote && <p class={verdict === 'misquoted' ? undefined : 'quoted'}>“{compared?.[0] ?? quote}”</p>}
        {note && <p>{note}</p>}
        {nearest.map((near, at) => (
          <Amendment
            grade={verdict === 'elsewhere' ? 'quoted' : 'lead'}
            heading={<PlaceLink rfc={rfc} section={near.section} quote={near.text} />}
          >
            <p class="quoted">{(at === 0 && compared?.[1]) || near.text}</p>
          </Amendment>
        ))}
        <Facts>
          {obsoletedBy && <Replaced by={obsoletedBy} />}
          {current?.map((place) => (
            <>
              Today: <PlaceLink {...place} /> {place.unsure && <Tag grade="lead" />}
            </>
          ))}
          {errata.map(({ id, status, url }) => (
            <Outward href={url}>{`Erratum ${id} (${status})`}</Outward>
          ))}
        </Facts>
        {updates.map((update) => (
          <LaterChange
            update={update}
            label={citation.inForce === false ? 'No longer in force: ended' : 'Updated'}
          />
        ))}
      </div>
    </li>
  );
};

const Outcome: FC<{ found: CitationsInText }> = ({ found: { citations, stats, warnings } }) => {
  const wrong = citations.length - stats.ok;
  const ended = citations.filter(({ inForce }) => inForce === false).length;
  const counts = [
    `${wrong || 'none'} wrong`,
    stats.obsolete > 0 && `${stats.obsolete} of an obsolete RFC`,
    ended > 0 && `${ended} no longer in force`,
    stats.unchecked > 0 && `${stats.unchecked} not checked`,
  ].filter(Boolean);
  const total = citations.length + stats.unchecked;
  if (total === 0)
    return (
      <Verdict tone="quiet">
        No citation of an RFC was found. One looks like “RFC 9110, Section 15.5.5”.
      </Verdict>
    );
  return (
    <>
      <Verdict tone={wrong > 0 ? 'danger' : counts.length > 1 ? 'caution' : 'may'}>
        <strong>{counted(total, 'citation')}:</strong> {counts.join(', ')}.
      </Verdict>
      <Note warnings={warnings} />
      <ol class="entries labelled">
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
    <ColumnPage
      title="Check citations"
      path="/citations"
      about="Paste code, a document or an assistant’s answer. Each citation of an RFC is checked: its number, its section, its quotation, and whether it still stands."
    >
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
      <Mistake message={mistake?.text} />
      {found && <Outcome found={found} />}
    </ColumnPage>
  );
  return respond(c, body, { warnings: found?.warnings, problem: mistake });
}
