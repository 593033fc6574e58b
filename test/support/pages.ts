/** Pages, as a browser without a script would get them. */
import { request } from './worker';

export const MARKUP = '"><img src=x onerror=alert(1)></title></pre>';

const ENTITIES = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };
const decode = (html) => html.replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ENTITIES[name]);

/** A page as an HTML parser sees it. `all` gives the text, or one attribute, of each element that matches. */
export async function open(path, init?) {
  const response = await request(path, init);
  const html = await response.text();
  const all = async (selector, attribute?) => {
    const found = [];
    const handlers = {
      element: (element) => void found.push(attribute ? element.getAttribute(attribute) : ''),
      text: (chunk) => void (attribute || (found[found.length - 1] += chunk.text)),
    };
    await new HTMLRewriter().on(selector, handlers).transform(new Response(html)).text();
    return found.map((value) => decode(value).trim());
  };
  const text = async (selector = 'main') => (await all(selector)).join(' ');
  return { status: response.status, headers: response.headers, html, all, text };
}

/** The page that some redirects lead to, and its address. */
export async function follow(path) {
  const page = await open(path);
  const location = page.headers.get('Location');
  return location ? follow(location) : { ...page, address: path };
}

export function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return open(path, { method: 'POST', body });
}
