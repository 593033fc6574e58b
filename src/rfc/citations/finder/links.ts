/** Links to RFCs and drafts. */
import { readDraftName } from '../../document/draft';
import { sectionInAnchor } from '../../document/section-numbers';
import { type RfcMention, type NamedSection, type TextSpan, spanOf } from './mention';

/** Chinese, Japanese and Korean text may follow without a space. */
const ADDRESS =
  /\b(?:https?:\/\/|(?:www|tools|datatracker)\.|rfc-editor\.org\/|ietf\.org\/)[^\s<>"'`()[\]{}|\\\u3001-\uD7FF\uFF00-\uFFEF]+/gi;
/** "/rfc/rfc9110.html#section-5", "/info/rfc7636/", "/rfc2616/rfc2616-sec14.html#sec14.9", "/html/7230" */
const PATH =
  /\/(?:rfc|(?<=ietf\.org\/html\/))(\d{1,5})(?:-sec\d{1,2})?((?:\.[a-z]{3,4}){0,2})\/?(?:\?[^#]*)?(#.*)?$/di;
const PUBLISHER = /^(?:https?:\/\/)?(?:\w+\.)?(?:ietf|rfc-editor)\.org\//i;
const KNOWN_MIRROR = /^(?:https?:\/\/)?(?:\w+\.)?(?:httpwg|quicwg|iana|doi|faqs|w3)\.org\//i;
/** Sphinx: :rfc:`9110`, :rfc:`9110#section-5`, :rfc:`a title <9110#section-5>` */
const ROLE = /(?::rfc:|\{rfc\})`(?:[^`<]{0,200}<)?(\d{1,5})(#[\w.-]{1,100})?>?`/dgi;
const MAX_ANCHOR = 100;

/** `addresses` are all of them, to whatever they lead: no number inside one is a citation of its own. */
export function findLinks(text: string): { links: RfcMention[]; addresses: TextSpan[] } {
  const links: RfcMention[] = [];
  const addresses: TextSpan[] = [];
  for (const { 0: written, index } of text.matchAll(ADDRESS)) {
    const address = written.replace(/[.,;:!?*_]{1,5}$/, '');
    const span: TextSpan = [index, index + address.length];
    addresses.push(span);
    const draft = PUBLISHER.test(address) && readDraftName(address);
    if (draft) {
      const anchor = /#.*/.exec(address)?.[0] ?? '';
      const sections = anchored(anchor, [span[1] - anchor.length, span[1]]);
      links.push({ rfc: draft, form: 'link', span, digits: span, sections });
      continue;
    }
    const path = PATH.exec(address);
    if (!path) continue;
    const [, digits, extension = '', anchor = ''] = path;
    const isPublisher = PUBLISHER.test(address);
    // Other projects number their own RFCs: "github.com/x/y/rfc12".
    const isCopy = /^\.(?:html?|txt)$/.test(extension) || sectionInAnchor(anchor) !== undefined;
    if (!isPublisher && !isCopy && !KNOWN_MIRROR.test(address)) continue;
    links.push({
      rfc: Number(digits),
      form: isPublisher ? 'link' : 'mirror',
      span,
      digits: spanOf(path, 1, index),
      sections: anchored(anchor, spanOf(path, 3, index)),
    });
  }
  for (const role of text.matchAll(ROLE)) {
    const span = spanOf(role, 0);
    addresses.push(span);
    const sections = anchored(role[2] ?? '', spanOf(role, 2));
    links.push({ rfc: Number(role[1]), form: 'role', span, digits: spanOf(role, 1), sections });
  }
  return { links, addresses };
}

/** Only sections keep their anchors in a document, so any other name may be that of a paragraph or a page. */
function anchored(anchor: string, span: TextSpan): NamedSection[] {
  const name = anchor.replace(/:~:.*/, '');
  if (name.length < 2 || name.length > MAX_ANCHOR) return [];
  const number = sectionInAnchor(name);
  return [number ? { name: number, span } : { name, span, isDoubtful: !/^#name-[\w-]+[^-]$/.test(name) }];
}
