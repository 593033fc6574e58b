/** Internet-Drafts: their names as people write them, and what becomes of one. */

/** "draft-ietf-oauth-v2-1" and "13". Without a revision it stands for the last. */
export interface DraftName {
  name: string;
  revision?: string;
}

/** What is known of a draft as a whole, across its revisions. */
export interface Draft extends Required<DraftName> {
  /** Active, Expired, RFC, Replaced, Withdrawn…; absent where only its file is known. */
  state?: string;
  title?: string;
  becameRfc?: number;
  /** A name without a revision. */
  replacedBy?: string;
}

const MAX_NAME_CHARACTERS = 150;
// A few names from before 2005 hold a dot, a plus or an underscore. No name holds a slash, or two signs in a row but hyphens.
const NAME = /^draft(?:-+[a-z\d]+(?:[._+][a-z\d]+)*)+$/;
// "https://datatracker.ietf.org/doc/html/", "www.ietf.org/archive/id/", "https://tools.ietf.org/html/"
const SITE = /^(?:https?:\/\/)?(?:\w{1,20}\.)?ietf\.org\/(?:[a-z-]{1,20}\/){1,3}(?=draft-)/;

/** Only what passes here becomes part of a URL, a key or a path. A name may end in digits: a revision has exactly two. */
export function splitDraftName(full: string): DraftName | undefined {
  if (full.length > MAX_NAME_CHARACTERS || !NAME.test(full)) return undefined;
  const [, name, revision] = /^(draft-.+)-(\d\d)$/.exec(full) ?? [];
  return name ? { name, revision } : { name: full };
}

/** Also "[I-D.ietf-moq-transport]", "draft-ietf-moq-transport-07.txt", and a page of the Datatracker or the archive. */
export function readDraftName(written: string): string | undefined {
  const lower = written.trim().toLowerCase();
  const bare = SITE.test(lower)
    ? lower
        .replace(SITE, '')
        .replace(/[?#].*/, '')
        .replace(/\/(\d\d)\/?$/, '-$1')
        .replace(/\/(?:[a-z]+\/?)?$/, '')
    : lower.replace(/^[[<](.*)[\]>]$/, '$1').replace(/^i-d\.(?:draft-)?/, 'draft-');
  const full = bare.replace(/\.(?:txt|html|xml|pdf)$/, '');
  return splitDraftName(full) && full;
}

export function fullName({ name, revision }: DraftName): string {
  return revision ? `${name}-${revision}` : name;
}

export function revisionBefore({ name, revision }: DraftName): string | undefined {
  const before = Number(revision) - 1;
  return before >= 0 ? fullName({ name, revision: String(before).padStart(2, '0') }) : undefined;
}
