/** The names of protocol elements in a text, which say more of its subject than its other words do. */
import { KEYWORD } from '../language/keywords';
import { stem } from '../language/terms';
import { wordTokens } from '../language/tokens';

/** "SHA-1" is one name, and "TLS_RSA_WITH_RC4_128" several. */
const JOINER = /-(?=\d)|(?<=\d)\.(?=\d)/y;
/** "RC4", "QDCOUNT", "ClientHello" */
const NAME = /^\p{L}.*[\p{Lu}\d]/u;
/** "TLS 1.0", "TLS v1.0", "TLS version 1.0", "TLSv1.0" */
const BEFORE_VERSION = /(?<=\p{Lu}{2}) ?(?:v|[Vv]ersion )?(?=\d\.\d)/gu;
const NO_NAME = new RegExp(`^(?:RFC|NOT|${KEYWORD})`);

export function namesIn(text: string): string[] {
  return wordTokens(text.replace(BEFORE_VERSION, ''), JOINER)
    .filter((token) => NAME.test(token.text) && !NO_NAME.test(token.text))
    .map((token) => stem(token.text.toLowerCase().replace('-', '')));
}
