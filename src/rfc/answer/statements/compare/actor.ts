/** Whom the rule binds. What a server must not do says nothing about a client. */
import { aside, type Finding, type Pairing } from './finding';

export function compareActor({ bindsOther }: Pairing): Finding | undefined {
  return bindsOther ? aside('The rule binds another party.') : undefined;
}
