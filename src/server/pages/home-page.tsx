import type { FC } from 'hono/jsx';
import { requirementsPath, rfcPath } from '../../kit/pages/links';
import { ColumnPage, SITE_PAGES } from '../../kit/pages/layout';
import { Copyable, Downloads, Examples } from '../../kit/pages/parts';
import { SearchBox } from '../../kit/pages/search-box';

const EXAMPLES = [
  { rfc: 6455, name: 'WebSocket', about: 'Handshake, framing, masking and closing.' },
  { rfc: 9293, name: 'TCP', about: 'The current specification, which replaced RFC\u00a0793.' },
  { rfc: 7540, name: 'HTTP/2', about: 'The first edition, since replaced by RFC\u00a09113.' },
];

const SUMMARIES = {
  '/updates': 'What later RFCs changed, beside the sections that they change.',
  '/compare': 'Two documents side by side, with the differing words marked.',
  '/grammar': 'ABNF as railroad diagrams, with a box to test a string.',
  '/registry': 'A code or a name at IANA, and the section that defines it.',
  '/statement': 'Say what your code does, and see the rules on it.',
  '/citations': 'Paste a text, and find its wrong and obsolete citations.',
};

const Editor: FC<{ name: string; file: string; settings: object }> = ({ name, file, settings }) => (
  <div>
    <dt>{name}</dt>
    <dd>
      <p>
        Put this in <code>{file}</code>.
      </p>
      <Copyable what={`the settings for ${name}`} text={JSON.stringify(settings, null, 2)} />
    </dd>
  </div>
);

const SetUps: FC<{ url: string; isLocal: boolean }> = ({ url, isLocal }) => (
  <dl class="entries labelled">
    <div>
      <dt>Claude</dt>
      <dd>
        Open <b>Customize › Connectors › Add custom connector</b> and paste the URL.
        {isLocal && (
          <p class="note">
            This server runs on your own machine, and claude.ai needs a public URL. Deploy it with{' '}
            <code>npm run deploy</code>, or give Claude Desktop the <code>rfcxml-mcp</code> command as a local
            server. The other three work as shown.
          </p>
        )}
      </dd>
    </div>
    <div>
      <dt>Claude Code</dt>
      <dd>
        <Copyable what="the command" text={`claude mcp add --transport http rfc ${url}`} />
      </dd>
    </div>
    <Editor name="Cursor" file=".cursor/mcp.json" settings={{ mcpServers: { rfc: { url } } }} />
    <Editor name="VS Code" file=".vscode/mcp.json" settings={{ servers: { rfc: { type: 'http', url } } }} />
  </dl>
);

export const HomePage: FC<{ origin: string; isLocal: boolean }> = ({ origin, isLocal }) => (
  <ColumnPage
    title="What an RFC requires, in its exact words"
    about="Every MUST, SHOULD and MAY: whom it binds, and whether it is still in force. Read the text here, take a checklist, or connect your AI assistant to this MCP server."
    hasSearch
  >
    <SearchBox />
    <Examples
      links={[['A rule of DKIM that is no longer in force', requirementsPath(6376, { ids: 'R-3.3-3' })]]}
    />

    <h2>Read one, or take its checklist</h2>
    <ul class="cards">
      {EXAMPLES.map(({ rfc, name, about }) => (
        <li class="flow">
          <h3>
            <a href={rfcPath(rfc, 'text')}>
              {name}, RFC {rfc}
            </a>
          </h3>
          <p class="note">{about}</p>
          <Downloads rfc={rfc} />
        </li>
      ))}
    </ul>

    <h2>Look further</h2>
    <ul class="cards">
      {SITE_PAGES.map(({ path, label }) => (
        <li>
          <h3>
            <a href={path}>{label}</a>
          </h3>
          <p class="note">{SUMMARIES[path]}</p>
        </li>
      ))}
    </ul>

    <h2>Connect an assistant</h2>
    <p>This is the connector URL. It needs no account and no key.</p>
    <Copyable what="the connector URL" text={`${origin}/mcp`} />
    <SetUps url={`${origin}/mcp`} isLocal={isLocal} />

    <h2>Call it from a script</h2>
    <p>
      Each tool also answers a plain GET with JSON. The <a href="/api/openapi.json">OpenAPI document</a> lists
      them.
    </p>
    <Copyable what="the request" text={`curl '${origin}/api/get_requirements?rfc=9293&section=3.5'`} />
  </ColumnPage>
);
