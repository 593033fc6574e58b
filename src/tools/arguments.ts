/**
 * Arguments that several tools share. Each advertises one plain JSON Schema, and also reads what people and
 * models really send, such as "RFC 9293" for 9293 or "true" for true; a query string goes through the same.
 */
import { z } from 'zod';
import { type Level, LEVELS, strengthOf } from '../rfc/document/document';
import { HIGHEST_RFC_NUMBER, isRfcNumber, readRfcNumber } from '../rfc/document/numbers';

const MAX_NAME_CHARACTERS = 200;
const MAX_LIST_ITEMS = 100;

export interface Argument<T> {
  schema: z.core.JSONSchema.JSONSchema;
  /** What to send instead, as a sentence. */
  advice: string;
  /** Undefined refuses the value. */
  read(value: unknown): T | undefined;
}

export function required<T>({ schema, advice, read }: Argument<T>, description?: string): z.ZodType<T> {
  const reader = z.any().transform((value: unknown, context) => {
    const result = value === undefined ? undefined : read(value);
    if (result === undefined) context.addIssue(advice);
    return result as T;
  });
  return reader.meta({ ...schema, ...(description && { description }) });
}

export function optional<T>(argument: Argument<T>, description?: string): z.ZodOptional<z.ZodType<T>> {
  return required(argument, description).optional();
}

export function text(maxLength = MAX_NAME_CHARACTERS): Argument<string> {
  return {
    schema: { type: 'string', maxLength },
    advice: `Send a string of 1 to ${maxLength.toLocaleString('en')} characters.`,
    read: (value) => {
      const written = typeof value === 'number' ? String(value) : value;
      return typeof written === 'string' && written.length <= maxLength
        ? written.trim() || undefined
        : undefined;
    },
  };
}

export const flag: Argument<boolean> = {
  schema: { type: 'boolean' },
  advice: 'Send true or false.',
  read: (value) =>
    typeof value === 'boolean'
      ? value
      : typeof value === 'string' && /^(?:true|false)$/i.test(value)
        ? /^t/i.test(value)
        : undefined,
};

export function integer(minimum: number, maximum: number): Argument<number> {
  return {
    schema: { type: 'integer', minimum, maximum },
    advice: `Send a whole number from ${minimum} to ${maximum}.`,
    read: (value) => {
      const number = typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : value;
      return typeof number === 'number' && Number.isInteger(number) && number >= minimum && number <= maximum
        ? number
        : undefined;
    },
  };
}

export function choice<const Choice extends string>(choices: readonly Choice[]): Argument<Choice> {
  return {
    schema: { type: 'string', enum: [...choices] },
    advice: `Send one of: ${choices.join(', ')}.`,
    read: (value) => choices.find((name) => name.toLowerCase() === text().read(value)?.toLowerCase()),
  };
}

/** An array; or one value; or several in a string, as "a, b" or as JSON. */
export function listOf<T>(item: Argument<T>, maxItems = MAX_LIST_ITEMS): Argument<T[]> {
  return {
    schema: { type: 'array', items: item.schema, maxItems },
    advice: `Send a list of at most ${maxItems}. For each: ${item.advice}`,
    read: (value) => {
      const values: unknown[] = Array.isArray(value)
        ? value
        : typeof value === 'string'
          ? splitList(value)
          : [value];
      if (values.length > maxItems) return undefined;
      const items = values.map((each) => item.read(each));
      return items.every((each) => each !== undefined) ? items : undefined;
    },
  };
}

function splitList(written: string): string[] {
  return (
    /^\[".*"\]$|^\[[\d, ]*\]$/.test(written) ? written.slice(1, -1).replaceAll('"', '') : written
  ).split(',');
}

export const rfcNumber: Argument<number> = {
  schema: { type: ['integer', 'string'] },
  advice: `Send an RFC number from 1 to ${HIGHEST_RFC_NUMBER}, such as 9293 or "RFC 9293".`,
  read: (value) =>
    typeof value === 'number'
      ? isRfcNumber(value)
        ? value
        : undefined
      : readRfcNumber(text().read(value) ?? ''),
};

/** A JSON number stays one, since 3.10 arrives as 3.1: see select-sections.ts. */
export type SectionName = string | number;

export const sectionName: Argument<SectionName> = {
  schema: { type: 'string' },
  advice: 'Send a section as a string, such as "3.5" or "A.2".',
  read: (value) => (typeof value === 'number' ? value : text().read(value)),
};

const MANDATORY = LEVELS.filter((level) => strengthOf(level) === 'must');

const levelName: Argument<Level[]> = {
  schema: { type: 'string' },
  advice: `Send "mandatory", or one or a list of: ${LEVELS.join(', ')}.`,
  read: (value) => {
    const name = text()
      .read(value)
      ?.toUpperCase()
      .replace(/[\s_-]+/g, ' ');
    if (name === 'ALL') return [...LEVELS];
    const levels = name === 'MANDATORY' ? MANDATORY : LEVELS.filter((level) => level === name);
    return levels.length > 0 ? levels : undefined;
  },
};

export const levels: Argument<Level[]> = {
  schema: { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }] },
  advice: levelName.advice,
  read: (value) => {
    const named = listOf(levelName).read(value);
    return named && [...new Set(named.length > 0 ? named.flat() : LEVELS)];
  },
};

export const rfcArgument = required(rfcNumber, 'RFC number, such as 9293');
export const sectionArgument = optional(sectionName, 'Only this section and its subsections: "3.5", "A.2"');
export const cursorArgument = optional(text(), 'nextCursor of the page before');
