import type { RunAtStake } from '../../play/practice/index.ts';
import type { Difficulty } from '../../rules/par.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import { showReplay } from '../help/replay.ts';
import { showReview } from '../help/review.ts';
import { type Action, type OnGame, refOf, rulesetIn, tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import { showReturned } from './games.ts';

/** Gives up the run that hangs on deal `of`, and then does what was asked. The names are short, as an id is. */
export type EndRun = { of: number } & (
  | ({ for: 'deal'; level?: Difficulty; public?: 1 } & Partial<Ruleset>)
  | ({ for: 'review' | 'replay' } & OnGame)
);

function agreement({ number: of, asked }: RunAtStake): EndRun {
  if (asked.use !== 'deal') return { of, for: asked.use, game: tagOf(asked.game, asked.game.line) };
  const { ruleset, difficulty } = asked.wish;
  const rules = isStandard(ruleset) ? { level: difficulty ?? undefined } : ruleset;
  return { of, for: 'deal', ...rules, public: asked.isPublic ? 1 : undefined };
}

export function askToEndRun(call: Call, refusal: RunAtStake): Promise<unknown> {
  const { words } = call;
  const label = words.say(refusal.asked.use === 'deal' ? 'button.dealAnyway' : 'button.showAnyway');
  return replyToRefusal(call, refusal, [
    [{ label, action: { do: 'endRun', ...agreement(refusal) }, style: 'danger' }],
    [{ label: words.say('button.keepRun'), action: { do: 'resumeRun' }, style: 'primary' }],
  ]);
}

export async function endRun(call: Call, action: Action<'endRun'>): Promise<unknown> {
  await call.perform({ do: 'endRun', number: action.of });
  if (action.for === 'review') return showReview(call, refOf(action.game));
  if (action.for !== 'deal') return showReplay(call, refOf(action.game), 'solver');
  const isPublic = Boolean(action.public) && call.isSeen;
  if (isPublic) call.respond.expectNewMessage(true);
  const wish = { ruleset: rulesetIn(action), difficulty: action.level };
  return showReturned(call, await call.perform({ do: 'new', wish, isPublic }));
}
