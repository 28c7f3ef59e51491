import { destroys, type Feature, safe } from '../core/index.ts';
import { downloadOf } from './download.ts';
import { fileDueGames, noteUnfiled } from './filing.ts';
import { playPastGame } from './list.ts';

/** Review and Replay are the commands of any other game. */
export const HISTORY = {
  commands: { playAgain: destroys(playPastGame), download: safe(downloadOf) },
  onCreate: noteUnfiled,
  onOpen: (play, _, game) => noteUnfiled(play, game),
  tidy: fileDueGames,
} satisfies Feature;
