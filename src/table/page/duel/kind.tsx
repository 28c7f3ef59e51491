import { phrase } from '../../../rules/phrase.ts';
import type { Kind, Message, OnGame } from '../core/kind.ts';
import { connection, tell } from '../core/state.ts';
import { type Game, judged } from '../game/game.ts';
import { contestHeadline, Score, Win } from '../game/win.tsx';
import { Banner } from './banner.tsx';
import { Opponent, Past, WaysOn } from './sheet.tsx';
import { minutesTo } from './time-left.tsx';

function Ending({ game }: OnGame) {
  const { duel } = game.saved;
  if (!duel) return null;
  const standing = duel.isPlaying && !judged(game) ? phrase('table.race.unconfirmed') : duel.standing;
  return (
    <Win game={game}>
      <Score game={game} title={tell(contestHeadline(game))} honour={tell(standing)} hasTime={false} />
      <Opponent saved={game.saved} />
      <WaysOn game={game} />
    </Win>
  );
}

/** With no server to say so. An invitation may since have been accepted, which gives more time, so this only warns. */
function message({ saved: { duel } }: Game): Message | undefined {
  const isLate = connection.value !== 'up' && duel?.isPlaying && duel.endsAt !== null && minutesTo(duel.endsAt) === 0;
  return isLate ? { tone: 'problem', phrases: [phrase('table.duel.late')] } : undefined;
}

export const DUEL_KIND: Kind = {
  owns: ({ duel }) => Boolean(duel),
  headline: contestHeadline,
  Banner,
  Ending,
  Past,
  message,
};
