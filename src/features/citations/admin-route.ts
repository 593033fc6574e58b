/** POST /admin/citations, for `rfcxml-mcp check`. The command finds the citations itself, so no file has to fit in a request. */
import type { Handler } from 'hono';
import { z } from 'zod';
import type { AppEnv } from '../../kit/http/app-env';
import { readBody } from '../../kit/http/request-body';
import { runCall } from '../../kit/run';
import { Wait } from '../../platform/wait';
import { WRITTEN_CITATION } from '../../rfc/citations/finder/find';
import type { Library } from '../../store/library/library';
import { checkWrittenCitations } from './written-citations';

const CITATIONS_REQUEST = z.strictObject({ citations: z.array(WRITTEN_CITATION) });

export const citationsRoute: Handler<AppEnv> = async (c) => {
  const advice = 'Send {"citations": [{"rfc": 9110, "section": "5.1"}]}.';
  const { citations } = await readBody(c, CITATIONS_REQUEST, advice);
  // The command has no client that gives up, and its verdict must not depend on who was quicker.
  const check = (library: Library): Promise<object> => checkWrittenCitations(library, citations);
  return c.json(await runCall('check', c.env, c.get('caller'), check, new Wait(Infinity)));
};
