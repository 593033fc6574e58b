import { z } from 'zod';
import { derived } from '../../rfc/support/derived';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * Built once. Seen from the input side a reply's objects are open, so a client that has cached the schema
 * still accepts a field that a later release adds.
 */
export const jsonSchemaOf = derived((schema: z.ZodObject): JsonSchema => {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  // zod cannot tell that a preprocessed argument is required.
  rest.required = Object.keys(schema.shape).filter((name) => !(schema.shape[name] instanceof z.ZodOptional));
  // An argument hides a keyword by setting it to undefined.
  return JSON.parse(JSON.stringify(rest)) as JsonSchema;
});
