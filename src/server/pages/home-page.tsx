import type { FC } from 'hono/jsx';
import { rfcPath } from '../../kit/pages/links';
import { Layout, SITE_PAGES } from '../../kit/pages/layout';
import { Copyable, Downloads } from '../../kit/pages/parts';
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
  <section>
    <h3>{name}</h3>
    <p>
      Put this in <code>{file}</code>.
    </p>
    <Copyable what={`the settings for ${name}`} text={JSON.stringify(settings, null, 2)} />
  </section>
);

const SetUps: FC<{ connector: string; isLocal: boolean }> = ({ connector, isLocal }) => (
  <div class="set-ups">
    <section>
      <h3>Claude</h3>
      <p>
        Open <b>Customize › Connectors › Add custom connector</b> and paste the URL.
      </p>
      {isLocal && (
        <p class="note">
          This server runs on your own machine, and claude.ai needs a public URL. Deploy it with{' '}
          <code>npm run deploy</code>, or give Claude Desktop the <code>rfcxml-mcp</code> command as a local
          server. The other three work as shown.
        </p>
      )}
    </section>
    <section>
      <h3>Claude Code</h3>
      <p>Run this in a terminal.</p>
      <Copyable what="the command" text={`claude mcp add --transport http rfc ${connector}`} />
    </section>
    <Editor name="Cursor" file=".cursor/mcp.json" settings={{ mcpServers: { rfc: { url: connector } } }} />
    <Editor
      name="VS Code"
      file=".vscode/mcp.json"
      settings={{ servers: { rfc: { type: 'http', url: connector } } }}
    />
  </div>
);

export const HomePage: FC<{ origin: string; isLocal: boolean }> = ({ origin, isLocal }) => (
  <Layout title="What an RFC requires" hasSearch>
    <div class="column">
      <div class="hero">
        <h1>What an RFC requires, in its exact words</h1>
        <p class="lede">
          Every MUST, SHOULD and MAY: whom it binds, which errata change it, and whether the RFC still stands.
          Read the text here, take a checklist, or connect your AI assistant to this MCP server.
        </p>
        <SearchBox />
      </div>

      <h2>Read one, or take its checklist</h2>
      <ul class="cards">
        {EXAMPLES.map(({ rfc, name, about }) => (
          <li>
            <a class="card-title" href={rfcPath(rfc, 'text')}>
              <span class="eyebrow">RFC {rfc}</span> {name}
            </a>
            <p>{about}</p>
            <Downloads rfc={rfc} />
          </li>
        ))}
      </ul>

      <h2>Look further</h2>
      <ul class="cards ways-in">
        {SITE_PAGES.map(({ path, label }) => (
          <li>
            <a class="card-title" href={path}>
              {label}
            </a>
            <p>{SUMMARIES[path]}</p>
          </li>
        ))}
      </ul>

      <h2>Connect an assistant</h2>
      <p>This is the connector URL. It needs no account and no key.</p>
      <div class="connector">
        <Copyable what="the connector URL" text={`${origin}/mcp`} />
      </div>
      <SetUps connector={`${origin}/mcp`} isLocal={isLocal} />

      <h2>Call it from a script</h2>
      <p>
        Each tool also answers a plain GET with JSON. The <a href="/api/openapi.json">OpenAPI document</a>{' '}
        lists them.
      </p>
      <Copyable what="the request" text={`curl '${origin}/api/get_requirements?rfc=9293&section=3.5'`} />
    </div>
    <script src="/copy.js" type="module"></script>
  </Layout>
);
