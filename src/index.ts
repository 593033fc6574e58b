import { app } from './http/app';
import { consume } from './prefetch/consumer';
import { type PrefetchMessage, runNightly } from './prefetch/nightly';

export { Refresher } from './catalog/refresher';
export { Loader } from './library/loader';
export { Session } from './mcp/session';

export default {
  fetch: app.fetch,
  scheduled: (controller, env) => runNightly(env, controller.scheduledTime),
  queue: consume,
} satisfies ExportedHandler<Env, PrefetchMessage>;
