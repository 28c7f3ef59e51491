import { costs, type Feature } from '../core/index.ts';
import { kindOf, showing } from '../game/index.ts';
import { preferencesOf } from '../player/index.ts';
import { giveVerdict, withCoach } from './coach.ts';
import { forgetFindings, keepFinding, knownTurn } from './findings.ts';
import { acceptCoach, noteDeadEnd, noteLoss, withCoachOffer } from './offer.ts';

export const COACH = {
  commands: { coach: costs(giveVerdict), acceptCoach: costs(showing(acceptCoach)) },
  onOpen(play, actor, game) {
    noteDeadEnd(play, actor, game);
    if (kindOf(play, game).tellsOfLoss || preferencesOf(play, game.playerId).coach) play.workers.expectVerdicts();
  },
  onLost(play, actor, game) {
    // A hint or a review searches for longer, and the coach must not go on doubting what it has proved.
    keepFinding(play, game, { verdict: 'impossible' });
    noteLoss(play, actor, game);
  },
  knownTurn,
  view: (play, actor, game, view) => withCoachOffer(play, actor, game, withCoach(play, actor, game, view)),
  onForget(play, playerId) {
    forgetFindings(play, playerId);
    return [];
  },
} satisfies Feature;
