import { positionOf } from '../../../rules/edit.ts';
import { isWon } from '../../../rules/position.ts';
import { Tool } from '../core/controls.tsx';
import { openDialog, type Playing } from '../core/state.ts';
import { isOverPuzzle } from '../game/game.ts';
import { redo, restart, undo } from '../game/moves.ts';
import { hint } from '../help/hint.tsx';

export function Tools({ words, game, awaited }: Playing) {
  const { cursor, steps } = game;
  return (
    <div class="tools">
      <Tool icon="undo" label={words.say('button.undo')} press={undo} isOff={cursor === 0} />
      <Tool icon="redo" label={words.say('button.redo')} press={redo} isOff={cursor === steps.length} />
      <Tool
        icon="hint"
        label={words.say('button.hint')}
        press={hint}
        isOff={isWon(positionOf(game)) || isOverPuzzle(game)}
        isBusy={awaited === 'hint'}
      />
      <Tool icon="restart" label={words.say('button.restart')} press={restart} isOff={cursor === 0} />
      <Tool icon="new" label={words.say('button.new')} press={() => openDialog('new')} />
      <Tool icon="more" label={words.say('button.more')} press={() => openDialog('more')} />
    </div>
  );
}
