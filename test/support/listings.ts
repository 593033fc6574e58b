/** The index and the errata, in the RFC Editor's shapes. */

const escape = (text) => String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const tag = (name, value) => (value === undefined ? '' : `<${name}>${escape(value)}</${name}>`);
const each = (outer, inner, values) =>
  values?.length ? `<${outer}>${values.map((value) => tag(inner, value)).join('')}</${outer}>` : '';
const ids = (numbers = []) => numbers.map((number) => `RFC${number}`);

export function indexXml(entries) {
  const rfcs = entries.map((entry) =>
    [
      `<rfc-entry>${tag('doc-id', `RFC${entry.number}`)}${tag('title', entry.title)}`,
      '<author><name>Example Group</name><title>Editor</title></author>',
      '<date><month>March</month><year>2021</year></date>',
      each('format', 'file-format', entry.formats),
      each('keywords', 'kw', entry.keywords),
      each('abstract', 'p', entry.abstract && [entry.abstract]),
      tag('draft', entry.draft) + tag('wg_acronym', entry.group),
      each('is-also', 'doc-id', entry.series),
      each('obsoletes', 'doc-id', ids(entry.obsoletes)),
      each('obsoleted-by', 'doc-id', ids(entry.obsoletedBy)),
      each('updates', 'doc-id', ids(entry.updates)),
      each('updated-by', 'doc-id', ids(entry.updatedBy)),
      `${tag('current-status', entry.status)}${tag('stream', entry.stream)}</rfc-entry>\n`,
    ].join(''),
  );
  return `<?xml version="1.0"?>\n<rfc-index xmlns="https://www.rfc-editor.org/rfc-index">\n${rfcs.join('')}</rfc-index>\n`;
}

export function rfcJson(entry) {
  return JSON.stringify({
    doc_id: `RFC${entry.number}`,
    draft: null,
    title: `${entry.title} `,
    authors: ['Example Group, Ed.'],
    format: entry.formats.map((name) => name.replace('TXT', 'TEXT')),
    status: entry.status,
    abstract: entry.abstract ?? ' ',
    pub_date: 'March 2021',
    keywords: entry.keywords ?? [],
    obsoletes: ids(entry.obsoletes),
    obsoleted_by: ids(entry.obsoletedBy),
    updates: ids(entry.updates),
    updated_by: ids(entry.updatedBy),
  });
}

export function errataJson(errata) {
  return JSON.stringify(
    errata.map((erratum) => ({
      errata_id: String(erratum.id),
      'doc-id': `RFC${erratum.rfc}`,
      errata_status_code: erratum.status ?? 'Verified',
      errata_type_code: erratum.type ?? 'Technical',
      section: erratum.section ?? null,
      orig_text: erratum.original,
      correct_text: erratum.corrected,
      notes: erratum.notes ?? '',
      submitter_name: 'The Submitter',
    })),
  );
}

export function relatedDocuments(citations, query: URLSearchParams, pageSize = 2) {
  const matches = (name, value) => (query.get(name) ?? value) === value;
  const rows = citations
    .filter(
      ([source, target, kind]) =>
        matches('source__name', `rfc${source}`) &&
        matches('target__name', `rfc${target}`) &&
        matches('relationship__slug', kind),
    )
    .map(([source, target, kind]) => ({
      source: `/api/v1/doc/document/rfc${source}/`,
      target: `/api/v1/doc/document/rfc${target}/`,
      relationship: `/api/v1/name/docrelationshipname/${kind}/`,
    }));
  const end = Number(query.get('offset')) + pageSize;
  return JSON.stringify({
    meta: { next: end < rows.length ? `?offset=${end}` : null },
    objects: rows.slice(end - pageSize, end),
  });
}
