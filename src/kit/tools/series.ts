/** A document that is named by its number in a subseries: "STD 7" is RFC 9293. */
import { awaitCatalog } from '../../store/catalog/refresher';
import { findMembers } from '../../store/catalog/rfcs';
import { Refusal } from '../../platform/errors';
import { ifAvailable } from '../../platform/availability';

const DOCUMENT_ARGUMENTS = ['rfc', 'from', 'to', 'by', 'also'];
/** No tool takes a longer list of documents. */
const MAX_LOOK_UPS = 12;
// "BCP 14", "std0007", "[BCP14]", "bcp14.txt", "https://www.rfc-editor.org/info/std7"
const NAME =
  /^(?:(?:https?:\/\/)?(?:\w{1,20}\.)?(?:rfc-editor|ietf)\.org\/(?:[a-z]{1,20}\/){0,2})?\[?(bcp|std|fyi)[\s_-]{0,3}(\d{1,4})(?:\]|\.txt|\/)?$/i;

/** The arguments, with the number of its one RFC in the place of each such name. */
export async function withSeriesMembers(
  env: Env,
  given: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const read = { ...given };
  for (const name of DOCUMENT_ARGUMENTS.filter((each) => each in given)) {
    const value = given[name];

    read[name] =
      Array.isArray(value) && value.length <= MAX_LOOK_UPS
        ? await Promise.all(value.map((item) => onlyMember(env, item)))
        : await onlyMember(env, value);
  }
  return read;
}

async function onlyMember(env: Env, written: unknown): Promise<unknown> {
  const [, series, digits] = (typeof written === 'string' && NAME.exec(written.trim())) || [];
  if (!series) return written;
  const label = `${series.toUpperCase()} ${Number(digits)}`;
  const members = await ifAvailable('read index', async () =>
    (await awaitCatalog(env)).index ? findMembers(env, label.replace(' ', '')) : undefined,
  );
  if (!members) {
    throw new Refusal(
      'not_yet_known',
      `Which RFCs make up ${label} is not known: the index is out of reach.`,
      {
        advice: "Send the RFC's number.",
      },
    );
  }
  const [first, second] = members;
  if (!first) throw new Refusal('no_such_rfc', `The index lists no RFC as ${label}.`);
  if (!second) return first.number;
  const listed = members.map(({ number, title }) => `RFC ${number} (${title})`).join(', ');
  throw new Refusal('bad_argument', `${label} is ${members.length} RFCs: ${listed}. Send one of them.`);
}
