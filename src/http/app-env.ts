import type { Env } from '../env';
import type { Caller } from '../rate-limit';

export interface AppEnv {
  Bindings: Env;
  Variables: { caller: Caller };
}
