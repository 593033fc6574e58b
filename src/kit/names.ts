/** The names of documents that need more than `readDocumentId`: "STD 7" is RFC 9293, and "RFC 9110 §15.5.5" has a section. */
import { Refusal, quoteValue } from '../platform/errors';
import { Wait } from '../platform/wait';
import { labelOf } from '../rfc/document/id';
import { splitReference } from '../rfc/document/reference';
import { sectionNumber } from '../rfc/document/section-numbers';
import { awaitCatalog } from '../store/catalog/refresher';
import { findMembers } from '../store/catalog/rfcs';

type Given = Record<string, unknown>;

const DOCUMENT_ARGUMENTS = ['rfc', 'from', 'to', 'by', 'also'];
/** No tool takes a longer list of documents. */
const MAX_LOOK_UPS = 12;
/** Far more than any name that is taken. */
const MAX_CHARACTERS = 400;
// "BCP 14", "std0007", "[BCP14]", "bcp14.txt", "https://www.rfc-editor.org/info/std7"
const SUBSERIES =
  /^(?:(?:https?:\/\/)?(?:\w{1,20}\.)?(?:rfc-editor|ietf)\.org\/(?:[a-z]{1,20}\/){0,2})?\[?(bcp|std|fyi)[\s_-]{0,3}(\d{1,4})(?:\]|\.txt|\/)?$/i;

/**
 * A tool's arguments or a page's fields, ready for their schema. A subseries becomes the number of its one RFC. A
 * section in `rfc` moves to `section`, or is dropped without `takesSection`; so does an address's fragment with `readsFragment`.
 */
export async function withPlainNames(
  env: Env,
  given: Given,
  { takesSection = true, readsFragment = false, wait = new Wait() } = {},
): Promise<Given> {
  const read = withSectionApart(given, takesSection, readsFragment);
  for (const name of DOCUMENT_ARGUMENTS.filter((each) => each in read)) {
    const value = read[name];
    read[name] =
      Array.isArray(value) && value.length <= MAX_LOOK_UPS
        ? await Promise.all(value.map((item) => onlyMember(env, wait, item)))
        : await onlyMember(env, wait, value);
  }
  return read;
}

function withSectionApart(given: Given, takesSection: boolean, readsFragment: boolean): Given {
  const written = typeof given.rfc === 'string' ? given.rfc.trim() : '';
  const reference = written.length <= MAX_CHARACTERS ? splitReference(written) : undefined;
  if (!reference) return { ...given };
  const others = [given.section, given.sections].flat().filter((name) => (name ?? '') !== '');
  // The whole address, so that a fragment which is no section's can be told from a wrong section.
  if (reference.isFragment)
    return { ...given, ...(readsFragment && others.length === 0 && { section: written }) };
  const numberOf = (name: unknown): string =>
    sectionNumber(splitReference(String(name))?.section ?? String(name).trim());
  const other = others.find((name) => numberOf(name) !== numberOf(reference.section));
  if (other !== undefined) {
    throw new Refusal(
      'bad_argument',
      `${quoteValue(written)} and ${quoteValue(other)} name different sections. Send one of them.`,
    );
  }
  const isTaken = takesSection && others.length === 0;
  return { ...given, rfc: reference.document, ...(isTaken && { section: reference.section }) };
}

async function onlyMember(env: Env, wait: Wait, written: unknown): Promise<unknown> {
  const [, series, digits] = (typeof written === 'string' && SUBSERIES.exec(written.trim())) || [];
  if (!series) return written;
  const label = `${series.toUpperCase()} ${Number(digits)}`;
  if (!(await awaitCatalog(env, wait)).index) {
    const text = `Which RFCs make up ${label} is not known: the index is out of reach.`;
    throw new Refusal('not_yet_known', text, { advice: "Send the RFC's number." });
  }
  const members = await findMembers(env, label.replace(' ', ''));
  const [first, second] = members;
  if (!first) throw new Refusal('no_such_rfc', `The index lists no RFC as ${label}.`);
  if (!second) return first.number;
  const listed = members.map(({ number, title }) => `${labelOf(number)} (${title})`).join(', ');
  throw new Refusal('bad_argument', `${label} is ${members.length} RFCs: ${listed}. Send one of them.`);
}
