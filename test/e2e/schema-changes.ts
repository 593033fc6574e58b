/** The changes to a tool's JSON Schemas that would break a program written against the old ones. */

const choicesOf = (schema) =>
  schema.anyOf?.flatMap(choicesOf) ??
  schema.oneOf?.flatMap(choicesOf) ??
  [schema.type].flat().map((type) => ({ ...schema, type }));

/** Whatever the old schema took, the new one must take. */
export function refusedArguments(old, now, path) {
  if (!now) return [`${path} is gone`];
  return choicesOf(old).flatMap((was) => {
    const fits = ({ type }) => !type || type === was.type || (type === 'number' && was.type === 'integer');
    const is = choicesOf(now).find(fits);
    // One of several types is enough to advertise; that the others are still taken is tried by sending them.
    if (!is) return choicesOf(old).length > 1 ? [] : [`${path} takes no ${was.type}`];
    return [
      ...(is.enum && !was.enum?.every((value) => is.enum.includes(value)) ? ['takes fewer values'] : []),
      ...['maximum', 'maxLength', 'maxItems']
        .filter((limit) => is[limit] < (was[limit] ?? Infinity))
        .map((limit) => `has a lower ${limit}`),
      ...['minimum', 'minLength', 'minItems']
        .filter((limit) => is[limit] > (was[limit] ?? -Infinity))
        .map((limit) => `has a higher ${limit}`),
      ...(is.required ?? []).filter((name) => !was.required?.includes(name)).map((name) => `needs ${name}`),
    ]
      .map((change) => `${path} ${change}`)
      .concat(
        was.items ? refusedArguments(was.items, is.items ?? {}, `${path}[]`) : [],
        Object.entries(was.properties ?? {}).flatMap(([name, schema]) =>
          refusedArguments(schema, is.properties?.[name], `${path}.${name}`),
        ),
      );
  });
}

/** ".requirements[].id", and ".requirements[].id always" too if it is required. A schema within itself is left out. */
export function declaredFields(root, schema = root, path = '', within = []) {
  if (within.includes(schema)) return [];
  const inside = (part, name = '') => declaredFields(root, part, path + name, [...within, schema]);
  if (schema.$ref) return inside(root.$defs[schema.$ref.split('/').at(-1)] ?? root);
  return [
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => inside(choice)),
    ...(schema.items ? inside(schema.items, '[]') : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, part]) => [
      `${path}.${name}`,
      ...(schema.required?.includes(name) ? [`${path}.${name} always`] : []),
      ...inside(part, `.${name}`),
    ]),
  ];
}

/** The fields that a reply really has. */
export function presentFields(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((item) => presentFields(item, `${path}[]`));
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([name, part]) => [
    `${path}.${name}`,
    ...presentFields(part, `${path}.${name}`),
  ]);
}

export const lost = (old, now) => [...new Set(old)].filter((one) => !now.includes(one));
