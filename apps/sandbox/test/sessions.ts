import { choosePlugins } from '@splodge/kernel';
import { plugins } from '@splodge/preset';
import { Session } from '../src/engine/session';

export const openSession = (ids, steps = [], page = undefined) =>
  new Session({ splodge: 1, seed: 5, seconds: 10, steps }, choosePlugins(plugins, ids), page);

export function goTo(session, moment) {
  if (moment <= session.now) session.restoreBefore(moment);
  while (session.now < moment) session.step();
  return session;
}
