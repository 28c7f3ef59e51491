import { phrase } from '../../rules/phrase.ts';
import { costs, destroys, type Feature, safe } from '../core/index.ts';
import { READY, showing } from '../game/index.ts';
import { dealDuel, giveUp, playDuel } from './board.ts';
import { hasUnclosedDuel, tallyOf } from './duels.ts';
import { tidyDuels } from './ending.ts';
import { callOffPastDuels, eraseSomeDuels, leaveDuels, markDuelsNaming } from './erase.ts';
import { decline, dropInvitation, invite } from './inviting.ts';
import { DUEL_KIND, PAST_DUEL_KIND } from './kind.ts';
import { replayLine, showLine } from './report.ts';

/** A duellist's moves are those of any game. */
export const DUEL = {
  kinds: { duel: DUEL_KIND, pastDuel: PAST_DUEL_KIND },
  commands: {
    invite: destroys(invite),
    dropInvitation: destroys(dropInvitation),
    dealDuel: safe(dealDuel),
    playDuel: safe(showing(playDuel)),
    declineDuel: destroys(decline),
    giveUpDuel: destroys(giveUp),
    duelLine: costs(showLine),
    replayDuel: costs(replayLine),
  },
  view(play, _actor, { playerId }, view) {
    if (view.actions.turnTo || !hasUnclosedDuel(play.db, playerId)) return view;
    return { ...view, actions: { ...view.actions, turnTo: READY } };
  },
  record({ db }, playerId) {
    const { won, lost, drawn, unwon } = tallyOf(db, playerId);
    const duels = won + lost + drawn + unwon;
    const parts = [phrase('stats.duels', { duels }), phrase('stats.duelResults', { won, lost, drawn })];
    if (unwon > 0) parts.push(phrase('stats.duelsUnwon', { count: unwon }));
    return duels > 0 ? { sign: '⚔️', parts } : null;
  },
  tidy: tidyDuels,
  markPostsNaming: markDuelsNaming,
  eraseSome: eraseSomeDuels,
  onForget: leaveDuels,
  onRestore: callOffPastDuels,
} satisfies Feature;
