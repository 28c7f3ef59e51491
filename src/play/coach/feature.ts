import { costs, type Feature } from '../core/index.ts';
import { showing } from '../game/index.ts';
import { giveVerdict, withCoach } from './coach.ts';
import { forgetFindings, knownTurn } from './findings.ts';
import { acceptCoach, noteDeadEnd, noteLoss, withCoachOffer } from './offer.ts';

export const COACH = {
  commands: { coach: costs(giveVerdict), acceptCoach: costs(showing(acceptCoach)) },
  onOpen: noteDeadEnd,
  onLost: noteLoss,
  knownTurn,
  view: (play, actor, game, view) => withCoachOffer(play, actor, game, withCoach(play, actor, game, view)),
  onForget(play, playerId) {
    forgetFindings(play, playerId);
    return [];
  },
} satisfies Feature;
