import { isStandard } from '../../../rules/ruleset.ts';
import { dotted } from '../../../words/words.ts';
import { openGame, useAnswer } from '../connection/server.ts';
import { Button } from '../core/controls.tsx';
import { say, shownGame, tell } from '../core/state.ts';

export function Unfinished() {
  const games = useAnswer({ do: 'games' })?.games ?? [];
  const others = games.filter(({ id }) => id !== shownGame.value?.saved.id);
  if (others.length === 0) return null;
  return (
    <>
      <h3>{say('table.new.unfinished')}</h3>
      {others.map(({ id, title, ruleset, moves, cardsHome }) => (
        <Button key={id} press={() => openGame({ do: 'resume', id })}>
          {dotted(tell(title), !isStandard(ruleset) && tell({ ruleset }))}
          <small>{dotted(say('count.moves', { count: moves }), say('table.cardsHome', { count: cardsHome }))}</small>
        </Button>
      ))}
    </>
  );
}
