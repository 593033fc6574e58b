/**
 * Arguments that several tools share. Each advertises one plain JSON type, since some clients drop unions, and also
 * reads what people and models really send: "true" for true, 9293 for "9293". A query string goes through the same.
 */
import { z } from 'zod';
import { Refusal, quoteValue } from '../../platform/errors';
import { type Level, LEVELS, strengthOf } from '../../rfc/language/keywords';
import { readDocumentId } from '../../rfc/document/id';
import { HIGHEST_RFC_NUMBER } from '../../rfc/document/numbers';

const MAX_NAME_CHARACTERS = 200;
const MAX_LIST_ITEMS = 100;

/** The arguments for which the empty string is a value. */
const TAKES_EMPTY = z.registry();

function stringAs(read: (written: string) => unknown): (value: unknown) => unknown {
  return (value) => (typeof value === 'string' ? read(value.trim()) : value);
}

export function text(
  maxLength = MAX_NAME_CHARACTERS,
  error = `Send a string of 1 to ${maxLength.toLocaleString('en')} characters.`,
): z.ZodType<string> {
  const string = z.string(error).max(maxLength, error).trim().refine(Boolean, error);
  return z.preprocess((value) => (typeof value === 'number' ? String(value) : value), string);
}

/** A string that stands for something. `read` refuses it with undefined. */
export function named<Value>(read: (name: string) => Value | undefined, error: string): z.ZodType<Value> {
  return text(MAX_NAME_CHARACTERS, error)
    .transform(read)
    .refine((value) => value !== undefined, error)
    .meta({ maxLength: undefined }) as z.ZodType<Value>;
}

export const flag = z.preprocess(
  stringAs((written) => (/^(?:true|false)$/i.test(written) ? /^t/i.test(written) : written)),
  z.boolean('Send true or false.'),
);

export function integer(minimum: number, maximum: number): z.ZodType<number> {
  const error = `Send a whole number from ${minimum} to ${maximum}.`;
  const digits = stringAs((written) => (/^\d{1,9}$/.test(written) ? Number(written) : written));
  return z.preprocess(digits, z.int(error).min(minimum, error).max(maximum, error));
}

/** `synonyms` are other spellings that people send: { md: 'markdown' }. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  synonyms: Record<string, Choice> = {},
): z.ZodType<Choice> {
  const spellings = new Map(Object.entries(synonyms));
  for (const name of choices) spellings.set(name.toLowerCase(), name);
  const known = stringAs((written) => spellings.get(written.toLowerCase().replaceAll('_', ' ')));
  return z.preprocess(known, z.enum(choices, `Send one of: ${choices.join(', ')}.`));
}

/** An array; or one value; or several in a string, as "a, b" or as JSON. */
export function listOf<Item>(item: z.ZodType<Item>, maxItems = MAX_LIST_ITEMS): z.ZodType<Item[]> {
  const error = `Send a list of at most ${maxItems}.`;
  const split = stringAs((written) =>
    (/^\[".*"\]$|^\[[\d, ]*\]$/.test(written) ? written.slice(1, -1).replaceAll('"', '') : written).split(
      ',',
    ),
  );
  const asList = (value: unknown): unknown => (value === undefined ? value : [split(value)].flat());
  return z.preprocess(asList, z.array(item, error).max(maxItems, error));
}

/** Strings in which every character counts: none is trimmed or split, and one may be empty. One alone is a list. */
export function exactStrings(maxItems: number, maxCharacters: number): z.ZodType<string[]> {
  const error = `Send a list of 1 to ${maxItems} strings, of at most ${maxCharacters.toLocaleString('en')} characters in all.`;
  const strings = z
    .array(z.string(error), error)
    .min(1, error)
    .max(maxItems, error)
    .refine((list) => list.join('').length <= maxCharacters, error);
  return z
    .preprocess((value) => (typeof value === 'string' ? [value] : value), strings)
    .register(TAKES_EMPTY);
}

/** A list that is advertised as its one item, which is what most callers send. */
export function oneOrMore<Item>(item: z.ZodType<Item>, choices?: readonly string[]): z.ZodType<Item[]> {
  return listOf(item).meta({ type: 'string', enum: choices, items: undefined, maxItems: undefined });
}

export const documentName = named(
  readDocumentId,
  `Send an RFC number from 1 to ${HIGHEST_RFC_NUMBER}, such as 9293 or "RFC 9293". A draft goes by its name, such as "draft-ietf-oauth-v2-1".`,
);

const SECTION_ADVICE = 'Send a section as a string, such as "3.5" or "A.2".';

/** A JSON number stays one, since 3.10 arrives as 3.1: see findSections. */
export const sectionName = z
  .union([z.number(), text(MAX_NAME_CHARACTERS, SECTION_ADVICE)], SECTION_ADVICE)
  .meta({ type: 'string', anyOf: undefined });

function readLevels(written: string): Level[] | undefined {
  const name = written.toUpperCase().replace(/[\s_-]+/g, ' ');
  const meant = LEVELS.filter(
    (level) => name === level || name === 'ALL' || (name === 'MANDATORY' && strengthOf(level) === 'must'),
  );
  return meant.length > 0 ? meant : undefined;
}

export const levels = oneOrMore(
  named(readLevels, `Send "mandatory", or one or a list of: ${LEVELS.join(', ')}.`),
).transform((lists): Level[] => [...new Set(lists.length > 0 ? lists.flat() : LEVELS)]);

export const rfcArgument = documentName.describe('RFC number, or a draft name');
export const sectionArgument = sectionName
  .optional()
  .describe('Only this section and its subsections: "3.5", "A.2"');
export const cursorArgument = text().optional().describe('nextCursor of the page before');

/** Refuses what cannot be used, by its name and value. */
export function readArguments<Input extends z.ZodObject>(
  input: Input,
  given: Record<string, unknown>,
): z.output<Input> {
  // Models send null, and forms send "", for an argument that they do not mean to set.
  const set = Object.entries(given).filter(
    ([name, value]) =>
      value !== null && value !== undefined && (value !== '' || TAKES_EMPTY.has(input.shape[name])),
  );
  const parsed = input.safeParse(Object.fromEntries(set));
  if (parsed.success) return parsed.data;
  const problems = new Map(
    parsed.error.issues.toReversed().map(({ path, message }) => [String(path[0]), message]),
  );
  const sentences = [...problems]
    .reverse()
    .map(([name, advice]) =>
      given[name] === undefined
        ? `The argument ${name} is missing. ${advice}`
        : `${name} cannot be ${quoteValue(given[name])}. ${advice}`,
    );
  throw new Refusal('bad_argument', sentences.join(' '));
}
