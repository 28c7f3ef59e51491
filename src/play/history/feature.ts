import { destroys, type Feature, safe } from '../core/index.ts';
import { eraseRows } from '../player/index.ts';
import { downloadOf } from './download.ts';
import { fileDueGames, noteUnfiled } from './filing.ts';
import { playPastGame } from './list.ts';

/** Review and Replay are the commands of any other game. */
export const HISTORY = {
  commands: { playAgain: destroys(playPastGame), download: safe(downloadOf) },
  onCreate: noteUnfiled,
  onOpen: (play, _, game) => noteUnfiled(play, game),
  // Ahead of the games, whose slices would otherwise write twice the pages.
  eraseSome: (play, playerId) =>
    eraseRows(
      play,
      playerId,
      'SELECT game_id FROM history WHERE player_id = @playerId',
      'DELETE FROM history WHERE game_id = @key',
    ),
  tidy: fileDueGames,
} satisfies Feature;
