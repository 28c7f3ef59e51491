import { phrase } from '../../../rules/phrase.ts';
import { ask, openGame } from '../connection/server.ts';
import { Against, Button, isolated, nameOrSomeone } from '../core/controls.tsx';
import type { OnGame } from '../core/kind.ts';
import { openSheet } from '../core/sheet.tsx';
import { say, shownGame, tell } from '../core/state.ts';
import { judged, type Stored, stepsOf } from '../game/game.ts';
import { askConsent } from '../help/ask.tsx';
import { ReviewButton, showReplay } from '../help/review.tsx';
import { PracticeButton } from '../practice/kind.tsx';
import { TimeLeft } from './time-left.tsx';

interface OnSaved {
  readonly saved: Stored;
}

/** Who they are, and how far. */
export function Opponent({ saved: { opponent, duel } }: OnSaved) {
  if (!opponent || !duel?.opponentsProgress) return null;
  return (
    <p class="opponent">
      <bdi>{nameOrSomeone(opponent)}</bdi>
      <span>{` · ${tell(duel.opponentsProgress)}`}</span>
    </p>
  );
}

async function replayOpponent({ id, title, opponent }: Stored): Promise<void> {
  const answer = await ask(() => ({ do: 'duelReplay', shown: id }));
  if (!answer) return;
  const steps = stepsOf(answer.start, answer.moves);
  const caption = phrase('duel.replayTitle', { name: isolated(nameOrSomeone(opponent)), count: steps.length });
  await showReplay(steps, { title, caption });
}

function GiveUpButton({ game }: OnGame) {
  const warning = judged(game)?.actions.giveUp?.warning;
  if (!warning) return null;
  const label = phrase('button.raceGiveUp');
  const giveUp = () => ask(() => ({ do: 'giveUpDuel', shown: game.saved.id, consented: true }));
  return <Button press={() => askConsent(warning, label, giveUp, label)}>{tell(label)}</Button>;
}

/** Nothing here deals, so the practice game stays where it is. */
export function WaysOn({ game }: OnGame) {
  const { saved } = game;
  const { duel, opponent } = saved;
  return (
    <>
      <div class="choices">
        {duel?.replaySeat && (
          <Button isMain press={() => replayOpponent(saved)}>
            <Against opponent={opponent}>{say('button.replay')}</Against>
          </Button>
        )}
        <GiveUpButton game={game} />
        <ReviewButton />
        <PracticeButton />
      </div>
      {opponent && duel?.endsAt === null && <small>{say('table.duel.rematch')}</small>}
    </>
  );
}

function DuelSheet() {
  const game = shownGame.value;
  const duel = game?.saved.duel;
  if (!game || !duel) return null;
  return (
    <>
      <p class="honours">{tell(duel.standing)}</p>
      <Opponent saved={game.saved} />
      {duel.endsAt !== null && <TimeLeft endsAt={duel.endsAt} />}
      <WaysOn game={game} />
    </>
  );
}

/** Of the duel on the table. */
export function showDuel(): void {
  openSheet(phrase('title.duel'), () => <DuelSheet />);
}

/** The way back to a duel's result, for a player who had left its board by the end. */
export function Past({ saved }: OnSaved) {
  if (!saved.opponent) return null;
  const show = async () => (await openGame({ do: 'resume', id: saved.id })) && showDuel();
  return (
    <>
      <Opponent saved={saved} />
      <Button press={show}>{say('button.duelResult')}</Button>
    </>
  );
}
