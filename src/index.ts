import { app } from './server/app';
import { consume } from './store/prefetch/consumer';
import { type PrefetchMessage, runNightly } from './store/prefetch/nightly';

export { Refresher } from './store/catalog/refresher';
export { Loader } from './store/library/loader';
export { Session } from './server/mcp/session';

export default {
  fetch: app.fetch,
  scheduled: (controller, env) => runNightly(env, controller.scheduledTime),
  queue: consume,
} satisfies ExportedHandler<Env, PrefetchMessage>;
