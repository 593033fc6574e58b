/** What the command that runs the Worker on a user's machine tells it. */

/** Why a request did not get through the user's proxy. */
export const PROXY_FAILURE_HEADER = 'X-Rfcxml-Proxy-Failure';
