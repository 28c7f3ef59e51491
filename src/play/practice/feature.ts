import { destroys, type Feature, safe } from '../core/index.ts';
import { eraseRows } from '../player/index.ts';
import { copyBoard, importText, takeUpPosition } from './import.ts';
import { IMPORT_KIND, PRACTICE_KIND, REPLAY_KIND } from './kinds.ts';
import { acceptChallenge, launch, newGame, nextGame, resumeOrDeal, takeBack, takeUpDeal } from './practice.ts';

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
  },
  eraseSome: (play, playerId) =>
    eraseRows(
      play,
      playerId,
      'SELECT id FROM deals WHERE imported_by = @playerId',
      'DELETE FROM deals WHERE id = @key',
    ),
} satisfies Feature;
