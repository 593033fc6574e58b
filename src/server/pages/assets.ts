/** The files beside the pages. They are strings here, so that the Worker stays one file. */
import { Hono } from 'hono';
import { allowCaching, revalidation } from '../../kit/http/caching';
import { BASE } from '../../kit/styles/base';
import { CODE } from '../../kit/styles/code';
import { DIAGRAMS } from '../../kit/styles/diagrams';
import { GRADES } from '../../kit/styles/grades';
import { LAYOUT } from '../../kit/styles/layout';
import { PARTS } from '../../kit/styles/parts';
import { READER } from '../../kit/styles/reader';

/** Every page works without it. */
const SCRIPT = `
// The buttons stay hidden where there is no clipboard.
for (const button of navigator.clipboard ? document.querySelectorAll('.copyable button') : []) {
  const code = button.parentElement.querySelector('code');
  button.hidden = false;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = 'Selected';
    }
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
}

// A long outline scrolls by itself, so the current section may be out of its sight.
const outline = document.querySelector('.outline');
const current = outline?.querySelector('[aria-current]');
if (current) outline.scrollTop = current.offsetTop - outline.clientHeight / 3;

// The server never sees the part of an address after "#", so the page that says "Loading" hands it on.
const onward = document.querySelector('#onward');
if (onward && location.hash) location.replace(onward.href + location.hash);

// After Back, a browser may show the page as it was left: with filters that were chosen for the next one.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) for (const form of document.querySelectorAll('form[autocomplete=off]')) form.reset();
});
`;

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#1d5a8a"/>
<path d="M8.5 16.5l5 5 10-11" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;

/** Every RFC that a crawler opened would be a download, and every filter another page. */
const ROBOTS = `User-agent: *
Allow: /api/openapi.json
Disallow: /api/
Disallow: /rfc/
Disallow: /search
Disallow: /registry?
Disallow: /statement?
Disallow: /citations?
`;

const FILES = [
  {
    path: '/style.css',
    type: 'text/css',
    body: [BASE, PARTS, LAYOUT, GRADES, READER, DIAGRAMS, CODE].join(''),
  },
  { path: '/page.js', type: 'text/javascript', body: SCRIPT },
  { path: '/favicon.svg', type: 'image/svg+xml', body: ICON },
  { path: '/robots.txt', type: 'text/plain', body: ROBOTS },
];

export const assets = new Hono();

for (const { path, type, body } of FILES) {
  assets.get(path, revalidation, (c) => {
    allowCaching(c);
    return c.body(body, 200, { 'Content-Type': `${type}; charset=utf-8` });
  });
}

assets.get('/favicon.ico', (c) => c.redirect('/favicon.svg', 301));
