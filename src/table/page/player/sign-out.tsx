import { ask } from '../connection/server.ts';
import { knownSessions } from './sign-in.ts';

export const signOut = () => ask(() => ({ do: 'signOut', sessions: knownSessions() }));
