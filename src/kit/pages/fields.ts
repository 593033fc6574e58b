/** What a form or an address holds, read as the tools read their arguments, but refused in a person's words. */
import type { z } from 'zod';
import { Refusal, quoteValue } from '../../platform/errors';
import type { Wait } from '../../platform/wait';
import { HIGHEST_RFC_NUMBER } from '../../rfc/document/numbers';
import { withPlainNames } from '../names';
import { integer } from '../tools/arguments';
import type { PageContext } from './page';

const DOCUMENT = `Give a number from 1 to ${HIGHEST_RFC_NUMBER}, or the name of a draft.`;

/** What a field is called, and what it takes where the tool's own advice would not do. */
const FIELDS: Record<string, [name: string, takes?: string]> = {
  rfc: ['the RFC', DOCUMENT],
  to: ['the newer documents', 'Give a few RFC numbers or names of drafts, with commas between them.'],
  section: ['the section', 'Give its number, such as 3.5 or A.2, or its title.'],
  level: ['the level'],
  role: ['the role'],
  query: ['the words to look for'],
  ids: ['the requirements'],
  term: ['the term'],
  depth: ['the depth'],
  rule: ['the name of the rule'],
  inputs: ['the string to test', 'It is too long.'],
  statement: ['the statement'],
  text: ['the text'],
  registry: ['the registry', 'Give the name that IANA has in its address, such as http-status-codes.'],
  status: ['the status'],
  stream: ['the stream'],
  group: ['the working group'],
  since: ['the year'],
};

export type Fields = Partial<Record<string, string>>;

/** Those of the address, and of a form that was posted. */
export async function writtenFields(c: PageContext): Promise<Record<string, string>> {
  const unreadable = (): never => {
    throw new Refusal('bad_argument', 'The form could not be read. Go back, and try again.');
  };
  const posted = c.req.method === 'POST' ? await c.req.parseBody().catch(unreadable) : {};
  const texts = Object.entries(posted).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  return { ...c.req.query(), ...Object.fromEntries(texts) };
}

export async function fieldsOf(c: PageContext): Promise<Fields> {
  return plainFields(c.env, await writtenFields(c));
}

/** With each document named as the tools would read it: "STD 7" becomes "9293". */
export async function plainFields(env: Env, fields: Fields, wait?: Wait): Promise<Fields> {
  const read = await withPlainNames(env, fields, { wait });
  return Object.fromEntries(Object.entries(read).map(([name, value]) => [name, String(value)]));
}

/** An empty field is not set, and one that `input` lacks is passed over. */
export function readFields<Input extends z.ZodObject>(
  input: Input,
  given: Record<string, unknown>,
): z.output<Input> {
  const set = Object.fromEntries(
    Object.entries(given).filter(([name, value]) => Object.hasOwn(input.shape, name) && (value ?? '') !== ''),
  );
  const parsed = input.safeParse(set);
  if (parsed.success) return parsed.data;
  const sentences = parsed.error.issues.map(({ path, message }) => {
    const key = String(path[0]);
    const [name, takes = message.replace(/^Send (?:a string of )?/, 'Give ')] = FIELDS[key] ?? [
      'that choice',
    ];
    return key in set ? `${quoteValue(set[key])} cannot be used as ${name}. ${takes}` : `Fill in ${name}.`;
  });
  throw new Refusal('bad_argument', [...new Set(sentences)].join(' '));
}

export interface Paging {
  page: number;
  pageCount: number;
}

export function readPage(written: string | undefined, total: number, size: number): Paging {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = integer(1, pageCount).safeParse(written || '1').data;
  if (!page)
    throw new Refusal('bad_argument', `There is no page ${quoteValue(written)}; the last is ${pageCount}.`);
  return { page, pageCount };
}

export function pageAmong<Item>(
  items: Item[],
  written: string | undefined,
  size: number,
): Paging & { items: Item[] } {
  const { page, pageCount } = readPage(written, items.length, size);
  return { page, pageCount, items: items.slice((page - 1) * size, page * size) };
}
