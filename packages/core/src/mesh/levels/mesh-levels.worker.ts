import { move } from '../../workers/move.ts';
import { serveSessions } from '../../workers/serve-sessions.ts';
import { simplifyRegion } from './simplify-region.ts';

export interface LevelsWorker {
  simplify: typeof simplifyRegion;
}

serveSessions((): LevelsWorker => ({ simplify: async (job) => move(await simplifyRegion(job)) }));
