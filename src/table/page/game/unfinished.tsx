import { positionOf } from '../../../rules/edit.ts';
import { cardsHome, isWon } from '../../../rules/position.ts';
import { isStandard } from '../../../rules/ruleset.ts';
import { dotted } from '../../../words/words.ts';
import { backlog, showKeptGame } from '../connection/backlog.ts';
import { gamesRequest, keptGames, turnedTo } from '../connection/kept-games.ts';
import { openGame, useAnswer } from '../connection/server.ts';
import { Against, Button } from '../core/controls.tsx';
import { showOnBoard } from '../core/sheet.tsx';
import { awaited, connection, say, shownGame, tell, whyClosed } from '../core/state.ts';
import { type Game, gameFrom, type Stored } from './game.ts';

/** With the moves that are still to be sent, but for those of a rated puzzle, whose outcome must not show. */
function otherGames(): Game[] {
  const games = new Map(keptGames().map((saved) => [saved.id, gameFrom(saved)]));
  for (const { saved, unsent } of backlog.value)
    games.set(saved.id, gameFrom(saved, saved.puzzle?.isAtStake ? [] : unsent));
  return [...games.values()].filter((game) => game.saved.id !== shownGame.value?.saved.id && !isWon(positionOf(game)));
}

async function resume(game: Stored): Promise<void> {
  if (connection.value === 'up' && (await openGame({ do: 'resume', id: game.id }))) return;
  // The connection may have been found dead only by asking.
  if (connection.value === 'up' || awaited.value || whyClosed.value) return;
  showOnBoard(() => {
    showKeptGame(game);
    turnedTo.value = game.id;
  });
}

export function Unfinished() {
  const unopened = useAnswer(gamesRequest())?.unopened ?? [];
  const others = otherGames();
  if (others.length + unopened.length === 0) return null;
  return (
    <>
      <h3>{say('table.new.unfinished')}</h3>
      {others.map((game) => {
        const { id, title, opponent, start } = game.saved;
        const home = say('table.cardsHome', { count: cardsHome(positionOf(game)) });
        return (
          <Button key={id} press={() => resume(game.saved)}>
            <Against opponent={opponent}>
              {dotted(tell(title), !isStandard(start.ruleset) && tell({ ruleset: start.ruleset }))}
            </Against>
            <small>{dotted(say('count.moves', { count: game.cursor }), home)}</small>
          </Button>
        );
      })}
      {/* These arrive later, and must not push another game from under the finger. */}
      {unopened.map(({ slot, key, title, opponent, says }) => (
        <Button key={`${slot} ${key}`} press={() => openGame({ do: 'begin', slot, key })}>
          <Against opponent={opponent}>{tell(title)}</Against>
          <small>{tell(says)}</small>
        </Button>
      ))}
    </>
  );
}
