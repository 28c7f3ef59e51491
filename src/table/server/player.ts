import { z } from 'zod';
import { bySetting, TABLE_SETTINGS } from '../../play/player/index.ts';
import { MOST_SESSIONS } from '../protocol.ts';
import { LOCALE, request, TOKEN } from './request.ts';
import { accountOf } from './table.ts';

export const PLAYER_REQUESTS = {
  settings: request(
    { ...bySetting(TABLE_SETTINGS, () => z.boolean().optional()), language: LOCALE },
    async ({ play, table, perform }, { language, ...change }) => {
      await perform({ do: 'settings', change, language });
      return { account: accountOf(play, table.actor) };
    },
  ),
  /** Its answer never comes: the socket closes with `sessionEnded`. */
  signOut: request({ sessions: z.array(TOKEN).max(MOST_SESSIONS) }, async ({ table, perform }, { sessions }) => {
    await perform({ do: 'signOut', sessions: [table.token, ...sessions] });
    return { isSignedOut: true };
  }),
};
