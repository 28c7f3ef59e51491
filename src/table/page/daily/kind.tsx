import { phrase } from '../../../rules/phrase.ts';
import { openGame } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { Art } from '../core/icons.tsx';
import type { Kind, OnGame } from '../core/kind.ts';
import { serverTime } from '../core/server-time.ts';
import { connection, say } from '../core/state.ts';
import type { Game } from '../game/game.ts';
import { restart } from '../game/moves.ts';
import { Score, Win } from '../game/win.tsx';
import { ReviewButton } from '../help/review.tsx';
import { ShareButton } from '../share/share.tsx';
import { CalendarButton } from './calendar.tsx';
import { showStandings } from './standings.tsx';

function Ending({ game }: OnGame) {
  return (
    <Win game={game} hasCrown>
      <Score game={game} />
      <div class="choices">
        <Button isMain press={() => showStandings()}>
          {say('button.standings')}
        </Button>
        <ShareButton />
        {game.saved.daily?.mayImprove ? <Button press={restart}>{say('button.tryShorter')}</Button> : <ReviewButton />}
      </div>
    </Win>
  );
}

function NewGames() {
  return (
    <div class="choices">
      <Button isMain press={() => openGame({ do: 'daily' })}>
        <Art name="crown" />
        {say('button.playToday')}
      </Button>
      <CalendarButton />
    </div>
  );
}

/** With no server to say so. The device's clock may be wrong, so this only warns. */
function hasClosedUnseen({ saved: { daily } }: Game): boolean {
  return connection.value !== 'up' && daily !== undefined && serverTime() >= daily.endsAt;
}

export const DAILY_KIND: Kind = {
  owns: ({ daily }) => Boolean(daily),
  Ending,
  NewGames,
  message: (game) => (hasClosedUnseen(game) ? { tone: 'problem', phrases: [phrase('table.dailyClosed')] } : undefined),
};
