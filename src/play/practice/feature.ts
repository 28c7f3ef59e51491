import { destroys, type Feature, safe } from '../core/index.ts';
import { eraseRows, markLaddersNaming } from '../player/index.ts';
import { markPosts } from '../posts/index.ts';
import { copyBoard, importText, takeUpPosition } from './import.ts';
import { IMPORT_KIND, PRACTICE_KIND, REPLAY_KIND } from './kinds.ts';
import {
  acceptChallenge,
  launch,
  newGame,
  nextGame,
  resumeOrDeal,
  resumeRun,
  takeBack,
  takeUpDeal,
} from './practice.ts';
import { RUN_LADDER, refuseToEndRun, runWarning } from './runs.ts';

export const PRACTICE = {
  kinds: { practice: PRACTICE_KIND, import: IMPORT_KIND, replay: REPLAY_KIND },
  commands: {
    new: destroys(newGame),
    /** As `new`, but returns to an unfinished game of that deal. */
    takeUp: destroys(takeUpDeal),
    challenge: destroys(acceptChallenge),
    next: destroys(nextGame),
    resumeOrDeal: destroys(resumeOrDeal),
    launch: destroys(launch),
    takeBack: safe(takeBack),
    importText: destroys(importText),
    takeUpPosition: destroys(takeUpPosition),
    copy: destroys(copyBoard),
    resumeRun: safe(resumeRun),
  },
  rankAtStake: (play, _, game) => runWarning(play, game, 'run.hintCosts'),
  barsCoach: (play, game) => runWarning(play, game, 'run.noCoach'),
  beforeStudy: (play, game, study) => refuseToEndRun(play, game.playerId, study, game),
  onHidden: (play, venueId) => markPosts(play, { ...RUN_LADDER.subject, venueId }),
  markPostsNaming: (play, playerId) => markLaddersNaming(play, RUN_LADDER, playerId),
  eraseSome: (play, playerId) =>
    eraseRows(
      play,
      playerId,
      'SELECT id FROM deals WHERE imported_by = @playerId',
      'DELETE FROM deals WHERE id = @key',
    ),
} satisfies Feature;
