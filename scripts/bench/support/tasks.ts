/** Ten things that people ask an assistant to do, as the calls that it makes. The tasks and their phrases are model-written. */

export interface Step {
  tool: string;
  args: Record<string, unknown>;
  /** Phrases that the task cannot do without. Pages are turned until the replies have shown them all. */
  needs: string[];
}

const step = (tool: string, args: Step['args'], ...needs: string[]): Step => ({ tool, args, needs });

export const TASKS: Record<string, Step[]> = {
  'Answer: may a 204 have Content-Length?': [
    step(
      'search_rfcs',
      {
        query: 'HTTP 204 No Content Content-Length header field',
        expect: 'A server SHOULD NOT send a Content-Length header field in a 204 response.',
      },
      'MUST NOT send a Content-Length header field in any response with a status code of 1xx',
    ),
  ],
  'Answer: how long may an e-mail address be?': [
    step(
      'search_rfcs',
      {
        query: 'SMTP maximum length of path and mailbox',
        expect: 'The maximum total length of a forward-path is 254 characters.',
      },
      'forward-path is 256 octets',
    ),
  ],
  'Answer: may a JSON object repeat a name?': [
    step(
      'search_rfcs',
      { query: 'JSON object duplicate names', expect: 'The names within an object MUST be unique.' },
      'names within an object SHOULD be unique',
    ),
    step(
      'verify_citation',
      { rfc: 8259, section: '4', quote: 'The names within an object SHOULD be unique.' },
      'exact',
    ),
  ],
  'Answer: what does BGP do when the hold timer expires?': [
    step(
      'search_rfcs',
      {
        query: 'BGP finite state machine HoldTimer_Expires Established',
        expect: 'If the HoldTimer_Expires event occurs, the local system sends a NOTIFICATION message.',
      },
      '"section":"8.2.2"',
    ),
    step(
      'get_section',
      { rfc: 4271, section: '8.2.2', query: 'HoldTimer_Expires' },
      'Established State',
      'error code Hold Timer Expired',
      'changes its state to Idle',
    ),
  ],
  'Review: a WebSocket frame reader': [
    step(
      'get_section',
      { rfc: 6455, section: '5.2', query: 'payload length' },
      'minimal number of bytes MUST be used',
      'most significant bit MUST be 0',
    ),
    step('get_requirements', { rfc: 6455, section: '5.5', detail: 'brief' }, '125 bytes or less'),
    step(
      'validate_statement',
      { rfc: 6455, statement: 'The server masks the frames that it sends.', detail: 'brief' },
      'MUST NOT mask any frames',
    ),
  ],
  'Review: a Retry-After parser': [
    step('get_section', { rfc: 9110, section: '10.2.3' }, 'non-negative decimal integer'),
    step('get_grammar', { rfc: 9110, rule: 'Retry-After', detail: 'brief' }, 'IMF-fixdate', 'asctime-date'),
    step('match_grammar', { rfc: 9110, rule: 'Retry-After', inputs: ['120', '-1'] }, '"matches":false'),
  ],
  'Review: the handling of a TCP reset': [
    step(
      'search_rfcs',
      {
        rfc: 9293,
        query: 'RST sequence number window challenge ACK',
        expect: 'If the RST bit is set and the sequence number is in the window, TCP sends a challenge ACK.',
      },
      'challenge ACK',
    ),
    step(
      'get_section',
      { rfc: 9293, section: '3.10.7.4', query: 'RST bit' },
      'exactly matches the next expected sequence number',
      'silently drop the segment',
      'connection refused',
    ),
  ],
  'Plan: PKCE in an authorization server': [
    step(
      'search_rfcs',
      {
        query: 'OAuth PKCE code_verifier code_challenge',
        expect: 'The server verifies the code_verifier by calculating the code challenge from it.',
      },
      '"rfc":7636',
    ),
    step('get_rfc_structure', { rfc: 7636, depth: 2 }, 'Server Verifies code_verifier'),
    step('generate_checklist', { rfc: 7636, role: 'server' }, 'invalid'),
    step('get_grammar', { rfc: 7636, detail: 'brief' }, '43*128unreserved'),
  ],
  'Plan: a URI parser': [
    step('get_grammar', { rfc: 3986, rule: 'URI-reference', detail: 'brief' }, 'IPvFuture', 'pct-encoded'),
    step(
      'get_section',
      { rfc: 3986, section: '3.2', query: 'port' },
      'port = *DIGIT',
      'should omit the port component',
    ),
    step('get_section', { rfc: 3986, section: '5.2.4' }, 'While the input buffer is not empty'),
  ],
  'Move: redirects from RFC 7231 to 9110': [
    step(
      'check_citations',
      { text: '// See RFC 7231 Section 6.4.2 and RFC 7231 Section 7.1.2' },
      '15.4.2',
      '10.2.2',
    ),
    step('compare_rfcs', { from: 7231, section: '6.4.2' }, '15.4.2'),
    step(
      'get_section',
      { rfc: 9110, section: '15.4', query: 'request method POST GET' },
      'MAY change the request method from POST to GET',
    ),
  ],
};
