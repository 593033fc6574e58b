/** HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which neither workerd nor Node 20 reads by itself. */
import { EnvHttpProxyAgent } from 'undici';

const LOOPBACK = 'localhost,127.0.0.1,[::1]';

/** Undefined where no proxy is set. */
export function proxyDispatcher(): EnvHttpProxyAgent | undefined {
  const variable = (name: string): string | undefined => process.env[name.toLowerCase()] || process.env[name];
  // "proxy.example:3128", as curl takes it.
  const [httpProxy, httpsProxy] = ['HTTP_PROXY', 'HTTPS_PROXY'].map((name) => {
    const url = variable(name)?.replace(/^(?!\w+:\/\/)(?=.)/, 'http://');
    // Not repeated, since it may hold a password.
    if (url && !(/^https?:/i.test(url) && URL.canParse(url)))
      throw new Error(`${name} is no http:// or https:// URL.`);
    return url;
  });
  const noProxy = variable('NO_PROXY');
  if (!(httpProxy || httpsProxy) || noProxy === '*') return undefined;
  return new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy: `${LOOPBACK},${noProxy ?? ''}` });
}
