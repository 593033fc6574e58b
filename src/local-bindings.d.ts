/** What wrangler.toml does not list: a secret, and what only a local run sets. bindings.d.ts has the rest. */
declare namespace Cloudflare {
  interface Env {
    ADMIN_TOKEN?: string;
    /** Every request for https://HOST/PATH goes to this URL's /HOST/PATH. */
    RFCXML_UPSTREAM?: string;
    /** Set when a folder stands in for the network: a missing file is then no proof that no RFC exists. */
    RFCXML_MIRROR?: string;
    /** Set on a user's own machine, where foreign Host and Origin headers are refused. */
    RFCXML_LOCAL?: string;
    /** Serves the xml/ and text/ folders that the stdio rfcxml-mcp left in the cache directory. */
    INHERITED_FILES?: Fetcher;
    /** Answers with what is wrong with the cache directory, or with nothing. */
    CACHE_DIRECTORY?: Fetcher;
  }
}
