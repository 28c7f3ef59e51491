import { type Risk, refusal } from '../../play/core/index.ts';
import { riskOf } from '../../play/index.ts';
import type { Action } from './actions.ts';
import type { Call, DiscordFeature, Press, Services } from './call.ts';

/** Undefined for an action that a later release made. */
function pressFor(features: readonly DiscordFeature[], { do: name }: Action): Press<Action> | undefined {
  return features.find(({ presses }) => name in presses)?.presses[name] as Press<Action> | undefined;
}

/** Does what a button, menu or box stands for. One that names a player is theirs alone. */
export async function runAction(call: Call, action: Action, input: string): Promise<unknown> {
  const press = pressFor(call.features, action);
  if (!press) throw refusal('refusal.unknownButton');
  if ('player' in action && action.player !== call.actor.playerId) throw refusal('refusal.notYourButton');
  return press.run(call, action, input);
}

export function riskOfAction({ play, features }: Pick<Services, 'play' | 'features'>, action: Action): Risk {
  const press = pressFor(features, action);
  if (!press) throw new Error(`No feature handles the action ${action.do}`);
  const command = typeof press.leadsTo === 'function' ? press.leadsTo(action) : press.leadsTo;
  return command === null ? 'safe' : riskOf(play, command);
}
