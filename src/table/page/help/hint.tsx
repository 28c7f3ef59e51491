import { signal } from '@preact/signals';
import { hintPhrase, movePhrase } from '../../../rules/describe.ts';
import { positionOf } from '../../../rules/edit.ts';
import type { Move } from '../../../rules/move.ts';
import { phrase } from '../../../rules/phrase.ts';
import { type Position, positionKey } from '../../../rules/position.ts';
import type { Phrase } from '../../../rules/result.ts';
import { applyMove } from '../../../rules/step.ts';
import type { Snapshot } from '../../protocol.ts';
import type { TableHint } from '../../server/help.ts';
import { openGame } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { showOnBoard } from '../core/sheet.tsx';
import { say, shownGame, shownHint } from '../core/state.ts';
import { type Game, gameFrom } from '../game/game.ts';
import { lastMovePhrases } from '../game/messages.tsx';
import { move, playFrom } from '../game/moves.ts';
import { askConsent, askForHelp } from './ask.tsx';

interface LateHint {
  readonly gameId: number;
  readonly played: number;
  readonly position: Position;
  readonly hint: TableHint;
}

/** For a position that the player had left when it came. It stays through further moves, so that they cannot miss it. */
export const lateHint = signal<LateHint | null>(null);

/** The hint that marked its game, which is told along with it. */
let markingHint: TableHint | null = null;

/** `asked` is the game at the position that the hint is for. */
function showHint(asked: Snapshot, hint: TableHint): void {
  const position = positionOf(gameFrom(asked));
  const isInTime = shownGame.value && positionKey(positionOf(shownGame.value)) === positionKey(position);
  showOnBoard(() => {
    shownHint.value = isInTime ? hint : null;
    lateHint.value = isInTime ? null : { gameId: asked.id, played: asked.cursor, position, hint };
  });
}

export async function askForHint(consented = false): Promise<void> {
  const wasMarked = shownGame.value?.saved.assisted;
  const answer = await askForHelp('hint', (game) => ({ do: 'hint', game, consented }));
  if (!answer) return;
  if ('warning' in answer) return askConsent(answer.warning, phrase('button.useHint'), () => askForHint(true));
  markingHint =
    !wasMarked && answer.game.notices.some(({ says }) => says.code === 'mark.assisted') ? answer.hint : null;
  showHint(answer.game, answer.hint);
}

export async function askForHintAgain(id: number, played: number): Promise<void> {
  const answer = await askForHelp('hint', () => ({ do: 'hintAgain', id, played }));
  if (answer) showHint(answer.asked, answer.hint);
}

function hintPhrases(position: Position, hint: TableHint): [Phrase, ...(Phrase | null)[]] {
  if (hint.kind !== 'move') return [phrase(hint.kind === 'lost' ? 'table.hint.lost' : 'table.hint.unknown')];
  return [
    phrase('table.hint.move', { move: movePhrase(position, hint.move) }),
    hintPhrase(applyMove(position, hint.move)),
  ];
}

export function BackButton() {
  const goBack = () => openGame((game) => ({ do: 'backToWinnable', game }));
  return <Button press={goBack}>{say('button.backToWinnable')}</Button>;
}

function timelyMessage(position: Position, hint: TableHint): Message {
  const phrases = hintPhrases(position, hint);
  if (hint.kind === 'move') {
    const buttons = (
      <Button isMain press={() => move(hint.move)}>
        {say('button.playHint')}
      </Button>
    );
    return { tone: 'news', phrases, buttons };
  }
  return { tone: 'problem', phrases, buttons: hint.canGoBack && <BackButton /> };
}

function lateMessage(game: Game, { played, position, hint }: LateHint): Message {
  const dismiss = () => {
    lateHint.value = null;
  };
  const isOnLine =
    played <= game.cursor && positionKey(positionOf({ ...game, cursor: played })) === positionKey(position);
  const play = (hinted: Move) => {
    dismiss();
    playFrom(played, hinted);
  };
  const buttons = (
    <div class="offers">
      {hint.kind === 'move' && isOnLine && <Button press={() => play(hint.move)}>{say('button.playHint')}</Button>}
      <Button press={dismiss}>{say('table.button.close')}</Button>
    </div>
  );
  const phrases = [phrase('table.hint.late', { number: played + 1 }), hintPhrases(position, hint)[0]];
  return { tone: 'news', phrases, spoken: [...lastMovePhrases(game), ...phrases], buttons };
}

export function hintMessage(game: Game): Message | null {
  const hint = shownHint.value;
  if (hint)
    return {
      ...timelyMessage(positionOf(game), hint),
      footnote: hint === markingHint ? phrase('mark.thisGame') : null,
    };
  return lateHint.value?.gameId === game.saved.id ? lateMessage(game, lateHint.value) : null;
}
