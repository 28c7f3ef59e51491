import type { RunAtStake } from '../../play/practice/index.ts';
import type { Difficulty } from '../../rules/par.ts';
import { isStandard, type Ruleset } from '../../rules/ruleset.ts';
import { showReplay } from '../help/replay.ts';
import { showReview } from '../help/review.ts';
import { type OnGame, refOf, rulesetIn, tagOf } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { replyToRefusal } from '../interactions/refusal.ts';
import { showReturned } from './games.ts';

/** Asks again for help or a deal, ready to give up the run that hangs on deal `of`. The names are short, as an id is. */
export type EndRun = { of: number } & (
  | (OnGame & { solver?: 1 })
  | ({ level?: Difficulty; public?: 1 } & Partial<Ruleset>)
);

function agreement({ number: of, asked }: RunAtStake): EndRun {
  if (asked.use === 'review') return { of, game: tagOf(asked.game, asked.game.line) };
  if (asked.use !== 'deal') return { of, game: tagOf(asked.game), solver: 1 };
  const { ruleset, difficulty } = asked.wish;
  const rules = isStandard(ruleset) ? { level: difficulty ?? undefined } : ruleset;
  return { of, ...rules, public: asked.isPublic ? 1 : undefined };
}

export function askToEndRun(call: Call, refusal: RunAtStake): Promise<unknown> {
  const { words } = call;
  const label = words.say(refusal.asked.use === 'deal' ? 'button.dealAnyway' : 'button.showAnyway');
  return replyToRefusal(call, refusal, [
    [{ label, action: { do: 'endRun', ...agreement(refusal) }, style: 'danger' }],
    [{ label: words.say('button.keepRun'), action: { do: 'resumeRun' }, style: 'primary' }],
  ]);
}

export async function endRun(asking: Call, action: EndRun): Promise<unknown> {
  const call: Call = { ...asking, perform: (command) => asking.perform({ ...command, givesUp: action.of }) };
  if ('game' in action)
    return action.solver ? showReplay(call, refOf(action.game), 'solver') : showReview(call, refOf(action.game));
  const isPublic = Boolean(action.public) && call.isSeen;
  if (isPublic) call.respond.expectNewMessage(true);
  const wish = { ruleset: rulesetIn(action), difficulty: action.level };
  return showReturned(call, await call.perform({ do: 'new', wish, isPublic }));
}
