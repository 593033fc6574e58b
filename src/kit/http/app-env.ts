import type { Caller } from '../../platform/rate-limit';

export interface AppEnv {
  Bindings: Env;
  Variables: { caller: Caller };
}
