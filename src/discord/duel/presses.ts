import { Refusal } from '../../play/core/index.ts';
import { currentDuel } from '../../play/duel/index.ts';
import { showBoard } from '../game/board.ts';
import { animated } from '../help/replay.ts';
import type { Action } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { nameText } from '../interactions/names.ts';
import { footnote } from '../interactions/words.ts';
import { duelButton } from './buttons.ts';
import { duelPostView, resultView } from './duel-view.ts';
import { askForRematch } from './inviting.ts';

/** Where the bot cannot edit the invitation, it may have Play and no Result long after the end. */
function showBoardOrResult(call: Call, duel: number): Promise<unknown> {
  return call.perform({ do: 'playDuel', duel }).then(
    (game) => showBoard(call, game),
    (error) => {
      if (!(error instanceof Refusal && error.code === 'refusal.duelIsOver')) throw error;
      return call.respond.reply(resultView(call, duel));
    },
  );
}

async function decline(call: Call, duel: number, consented: boolean): Promise<unknown> {
  const { poster, place, perform, respond, words, publicWords } = call;
  const { warning } = await perform({ do: 'declineDuel', duel, consented });
  if (warning) return respond.show({ content: words.tell(warning), rows: [[duelButton(duel, 'withdraw', words)]] });
  return respond.show(respond.isOnPublic ? duelPostView(poster, place, duel, publicWords) : resultView(call, duel));
}

async function giveUp(call: Call, duel: number, consented: boolean): Promise<unknown> {
  const { perform, respond, words } = call;
  const { warning } = await perform({ do: 'giveUpDuel', duel, consented });
  if (!warning) return showBoard(call, await perform({ do: 'playDuel', duel }));
  const rows = (['playOn', 'reallyGiveUp'] as const).map((step) => [duelButton(duel, step, words)]);
  return respond.show({ content: words.tell(warning), rows });
}

export async function runDuelAction(call: Call, { step, id }: Action<'duel'>): Promise<unknown> {
  const { play, respond } = call;
  switch (step) {
    case 'play':
    case 'playOn':
      if (step === 'play') respond.expectNewMessage();
      return showBoardOrResult(call, id);
    case 'decline':
    case 'withdraw':
      return decline(call, id, step === 'withdraw');
    case 'giveUp':
    case 'reallyGiveUp':
      return giveUp(call, id, step === 'reallyGiveUp');
    case 'result':
      currentDuel(play, id);
      return respond.reply(resultView(call, id));
    case 'rematch':
      return askForRematch(call, id);
  }
}

export async function showDuelReplay(call: Call, { id, seat }: Action<'duelReplay'>): Promise<unknown> {
  const { actor, perform, respond, words } = call;
  respond.expectNewMessage();
  const replay = await perform({ do: 'replayDuel', duel: id, seat });
  const { playerId, name } = replay.player;
  const title = words.say('duel.replayTitle', { name: nameText(playerId, name), count: replay.steps.length });
  const mark = playerId !== actor.playerId && footnote(words.say('mark.laterWins'));
  return respond.reply(animated(replay, words, `**${title}**`, mark));
}
