/** Made-up Internet-Drafts, at the archive, at the Datatracker and in the list of all. */
import { upstream } from './upstream';

const listed = new Map<string, string>();

export function draftText(name: string, body: string, title = 'The Beacon Protocol', header = '') {
  return `
Lighting                                                   Example Group
Internet-Draft                                                   Example
${header}Intended status: Standards Track                              March 2024
Expires: 2 September 2024


${title.padStart(36 + title.length / 2)}
${name.padStart(36 + name.length / 2)}

${body}
`;
}

/** `bodies` are its revisions from 00 on. */
export function publishDraft(name: string, bodies: string[], about = {}) {
  const { title = 'The Beacon Protocol', header, becameRfc = '', replacedBy = '' } = about;
  const state = becameRfc ? 'RFC' : replacedBy ? 'Replaced' : (about.state ?? 'Active');
  const revisions = bodies.map((_, at) => String(at).padStart(2, '0'));
  const rev = revisions.at(-1);
  for (const [at, revision] of revisions.entries())
    upstream.paths.set(
      `/archive/id/${name}-${revision}.txt`,
      draftText(`${name}-${revision}`, bodies[at], title, header),
    );
  const authors = [{ name: 'The Author', email: 'author@example.org' }];
  upstream.paths.set(`/doc/${name}/doc.json`, JSON.stringify({ name, rev, state, title, authors }));
  const [source, target, kind] = becameRfc
    ? [name, `rfc${becameRfc}`, 'became_rfc']
    : [replacedBy, name, 'replaces'];
  const row = {
    source: `/document/${source}/`,
    target: `/document/${target}/`,
    relationship: `/name/${kind}/`,
  };
  upstream.paths.set(
    `/api/v1/doc/relateddocument/${name}`,
    JSON.stringify({ meta: { next: null }, objects: [row] }),
  );
  listed.set(
    name,
    [`${name}-${rev}`, -1, state, '', becameRfc, replacedBy, ...Array(7).fill(''), title, 'The Author'].join(
      '\t',
    ),
  );
  upstream.paths.set('/id/all_id2.txt', `# All drafts\n${[...listed.values()].join('\n')}\n# end\n`);
  return name;
}
