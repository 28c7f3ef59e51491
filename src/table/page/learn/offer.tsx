import { phrase } from '../../../rules/phrase.ts';
import { Button } from '../core/controls.tsx';
import type { Message } from '../core/kind.ts';
import { say } from '../core/state.ts';
import { type Game, judged } from '../game/game.ts';
import { lastMovePhrases } from '../game/messages.tsx';
import { openLesson } from './list.tsx';

/** On a newcomer's first board, adds the lessons to what is said anyway. It lies over the felt, so no card shifts when it goes. */
export function withOffer(game: Game, usual: Message): Message {
  if (!judged(game)?.actions.learn) return usual;
  const buttons = (
    <Button isMain press={openLesson}>
      {say('button.learn')}
    </Button>
  );
  const offer = phrase('learn.offer');
  // A game that has a task of its own has said what its aim is.
  if (usual.tone !== 'quiet') return { ...usual, phrases: [...usual.phrases, offer], buttons };
  const phrases = [phrase('table.learn.aim'), offer];
  const [footnote] = usual.phrases;
  return { tone: 'news', phrases, footnote, spoken: [...lastMovePhrases(game), ...phrases], buttons };
}
