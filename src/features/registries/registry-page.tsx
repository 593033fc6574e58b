/** /registry: a value or a name in IANA's registries, with the section that defines it. */
import type { Child, FC } from 'hono/jsx';
import type { Library } from '../../store/library/library';
import { lookUpRegistry, type RegistryAnswer, type RegistryEntry, DEFAULT_LIMIT } from './registry';
import type { EntryReference } from './references';
import { readDocumentId } from '../../rfc/document/id';
import { lookupRegistry } from './lookup-registry';
import { MOST_USED_IDS } from '../../rfc/registries/known';
import { type Fields, type Paging, readFields, readPage } from '../../kit/pages/fields';
import { Tag } from '../../kit/pages/grades';
import { ColumnPage } from '../../kit/pages/layout';
import { withQuery } from '../../kit/pages/links';
import { orMistake, type PageContext } from '../../kit/pages/page';
import {
  Examples,
  Facts,
  Field,
  Mistake,
  Outward,
  PlaceLink,
  Replaced,
  Verdict,
} from '../../kit/pages/parts';
import { respond } from '../../kit/pages/respond';
import { runsOf } from '../../rfc/support/collections';
import { Pager } from '../../kit/pages/pager';
import { counted } from '../../kit/pages/wording';

const QUESTION = lookupRegistry.input.pick({ query: true, registry: true, rfc: true });
const EXAMPLES = ['HTTP status 425', 'TLS alert 116', 'DNS type 65', 'application/json'];

async function lookUp(
  library: Library,
  { q, registry, rfc, page }: Fields,
): Promise<RegistryAnswer & Paging> {
  const question = readFields(QUESTION, { query: q, registry, rfc });
  const limit = DEFAULT_LIMIT[q ? 'query' : 'listing'];
  const offset = (Math.max(1, Math.trunc(Number(page)) || 1) - 1) * limit;
  const answer = await lookUpRegistry(library, { ...question, offset, limit });
  return { ...answer, ...readPage(page, answer.count, limit) };
}

function cited(reference: EntryReference): Child {
  const { section, url, current, inferred, ofTable, replaces } = reference;
  const rfc = reference.rfc ?? readDocumentId(reference.draft ?? '')?.name;
  if (!rfc) return /^https?:\/\//i.test(url) ? <Outward href={url}>{url}</Outward> : url;
  return (
    <>
      <PlaceLink rfc={rfc} section={section} />
      {ofTable && ' (cited for the table as a whole)'}
      {replaces &&
        ` (in place of ${readDocumentId(String(replaces))?.label ?? replaces}, which IANA cites)`}{' '}
      {inferred && <Tag grade="lead">Lead: IANA names no section</Tag>} <Replaced by={current} />
    </>
  );
}

const Entry: FC<{ entry: RegistryEntry }> = ({ entry: { value, name, readAs, fields, references } }) => (
  <li class="registered">
    <p>
      {value !== undefined && <code>{value}</code>} <b>{name}</b> {readAs && `(read as ${readAs})`}
    </p>
    <Facts>
      {references.map(cited)}
      {Object.entries(fields).map(
        ([column, text]) => text !== name && text !== value && `${column}: ${text}`,
      )}
    </Facts>
  </li>
);

const Answer: FC<{ answer: RegistryAnswer }> = ({ answer: { count, entries, registries, warnings } }) => (
  <>
    <Verdict tone="quiet">
      {count > 0 && <b>{counted(count, 'entry', 'entries')}</b>}
      {count === 0 && !warnings.some(({ code }) => code === 'index_not_loaded') && <b>No entry was found.</b>}
      {warnings.map(({ code, text }) => (
        <p class={code === 'unassigned' ? undefined : 'note'}>{text}</p>
      ))}
    </Verdict>
    {registries.map(
      ({ id, title, tables }) =>
        tables && (
          <details>
            <summary>The tables of {title}</summary>
            <ul>
              {tables.map((table) => (
                <li>
                  <a href={withQuery('/registry', { registry: `${id}/${table.id}` })}>
                    {table.title || table.id}
                  </a>{' '}
                  ({table.count})
                </li>
              ))}
            </ul>
          </details>
        ),
    )}
    {runsOf(entries, (entry, before) => entry.url === before.url).map((run) => {
      const { registry, table, tableTitle, url } = run[0] as RegistryEntry;
      const updated = registries.find(({ id }) => id === registry)?.updated;
      return (
        <section>
          <div class="heading-row section-heading">
            <h2>
              <a href={withQuery('/registry', { registry: `${registry}/${table}` })}>{tableTitle || table}</a>
            </h2>
            <Outward href={url}>At IANA{updated && `, as of ${updated}`}</Outward>
          </div>
          <ol class="entries">
            {run.map((entry) => (
              <Entry entry={entry} />
            ))}
          </ol>
        </section>
      );
    })}
  </>
);

export async function registryPage(c: PageContext, library: Library): Promise<Response> {
  const fields: Fields = c.req.query();
  const { q, registry, rfc } = fields;
  const isAsked = Boolean(q || registry || rfc);
  const { answer, mistake } = isAsked
    ? await orMistake(() => lookUp(library, fields), 'no_such_registry')
    : {};
  const body = (
    <ColumnPage
      title={q ? `${q} · Registries` : 'Registries'}
      heading="Look up a registered value"
      path="/registry"
      about="A code, port, header field or media type in IANA’s registries, and the section that defines it."
    >
      <form class="fields" action="/registry" autocomplete="off">
        <Field name="q" label="Value or name" value={q} placeholder="TLS alert 116" />
        <Field
          name="registry"
          label="In the registry"
          value={registry}
          placeholder="Any"
          suggestions={MOST_USED_IDS}
        />
        <Field name="rfc" label="Registered by RFC" value={rfc} placeholder="Any" />
        <button>Look up</button>
      </form>
      {!isAsked && (
        <Examples links={EXAMPLES.map((words) => [words, withQuery('/registry', { q: words })])} />
      )}
      <Mistake message={mistake?.text} />
      {answer && <Answer answer={answer} />}
      {answer && <Pager {...answer} linkTo={(page) => withQuery('/registry', { q, registry, rfc, page })} />}
    </ColumnPage>
  );
  return respond(c, body, { warnings: answer?.warnings, problem: mistake });
}
