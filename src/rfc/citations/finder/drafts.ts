/** Internet-Drafts that are named in words. Much else is called "draft-…": a CSS class, a branch, a JSON Schema. */
import { readDraftName } from '../../document/draft';
import { type RfcMention, spanOf } from './mention';

/** "draft-ietf-oauth-v2-1-13", "I-D.ietf-moq-transport"; not one that a line break or a wildcard cuts short. */
const NAME = /(?<![\w/.-])(?:draft-|I-D\.)[a-z\d]+(?:-[a-z\d]+){1,20}(?:\.txt)?(?![\w/-]|\.\w)/dg;
const ADOPTED = /^draft-(?:(?:ietf|irtf)-\w+|iab)-[a-z\d]/;
/** Where a writer has left the revision open: "draft-ietf-tls-esni-xx". */
const PLACEHOLDER = /-(?:xx|nn|latest)$/;

export function findDraftNames(text: string): RfcMention[] {
  return [...text.matchAll(NAME)].flatMap((match) => {
    const [rfc, span] = [readDraftName(match[0].replace(PLACEHOLDER, '')), spanOf(match, 0)];
    return rfc ? [{ rfc, form: 'words', span, digits: span, sections: [] }] : [];
  });
}

/** Checking a name sends it to the IETF, so an author's own draft counts only with a revision and a sure section. */
export function isDoubtfulDraft({ rfc, form, sections }: RfcMention): boolean {
  if (typeof rfc === 'number' || form === 'link' || ADOPTED.test(rfc)) return false;
  return !/^draft(?:-\w+){2,}-\d\d$/.test(rfc) || sections.every(({ isDoubtful }) => isDoubtful);
}
