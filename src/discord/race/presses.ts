import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../../play/index.ts';
import { nameOf } from '../../play/player/index.ts';
import { findPosts } from '../../play/posts/index.ts';
import {
  currentRace,
  lastOfSeries,
  type Opened,
  type Race,
  raceReport,
  raceSubject,
  TooEarly,
  type WinnersReplay,
  winnerOf,
} from '../../play/race/index.ts';
import type { Words } from '../../words/words.ts';
import { showBoard } from '../game/board.ts';
import { animated } from '../help/replay.ts';
import type { Action } from '../interactions/actions.ts';
import { Undelivered } from '../interactions/answer-client.ts';
import { MadePrivate } from '../interactions/auto-mod.ts';
import type { Call } from '../interactions/call.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { refuseIfUnseen } from '../interactions/whereabouts.ts';
import { footnote, lines } from '../interactions/words.ts';
import { canEdit } from '../posts/reach.ts';
import { practiceButton } from '../practice/buttons.ts';
import { raceButton } from './buttons.ts';
import { postLobbyOnce } from './posts.ts';
import { endPicture, racePostText, racePostView, racerLine, standingsText } from './race-view.ts';

/** A timer can fire a moment before the clock agrees. */
const TIMER_SLACK_MS = 5;

/** It leaves nobody out: where long names would not fit, the details go instead. */
function raceStandingsView({ play, words }: Call, raceId: number): View {
  const report = raceReport(play, raceId);
  const { race, racers } = report;
  if (race.startsAt === null) return { content: racePostText(report, words) };
  const full = standingsText(report, words);
  const isWhole = racers.every((racer) => full.includes(racerLine(racer, race.phase === 'ended', words)));
  const bare = () => lines(...racers.map((racer) => `**${racer.rank}.** ${nameText(racer.playerId, racer.name)}`));
  const onward = race.phase === 'ended' ? (winnerOf(racers) ? (['replay'] as const) : []) : (['play'] as const);
  return {
    content: isWhole ? full : bare(),
    file: race.phase === 'ended' ? endPicture(play, report, words) : undefined,
    rows: onward.map((step) => [raceButton(race, step, words)]),
  };
}

function leftRaceView(race: Race, words: Words): View {
  const rows = race.startsAt === null ? [] : [[raceButton(race, 'standings', words)], [practiceButton(words)]];
  return { content: words.say('race.left'), rows };
}

async function askToGiveUp({ perform, respond, words }: Call, id: number): Promise<unknown> {
  const { race, warning } = await perform({ do: 'giveUp', race: id });
  const rows = (['raceOn', 'reallyGiveUp'] as const).map((step) => [raceButton(race, step, words)]);
  return respond.show({ content: warning ? words.tell(warning) : '', rows });
}

function winnersReplayView({ play, actor, words }: Call, replay: WinnersReplay): View {
  const { race, winnerId, steps } = replay;
  const name = nameText(winnerId, nameOf(play, race.venueId, winnerId));
  const title = `**${words.say('race.replayTitle', { name, count: steps.length })}**`;
  return animated(replay, words, title, winnerId !== actor.playerId && footnote(words.say('mark.laterWins')));
}

function postsOf({ play }: Call, id: number) {
  return findPosts(play, raceSubject(id));
}

function showPost({ poster, place, respond, publicWords }: Call, id: number): Promise<unknown> {
  return respond.show(racePostView(poster, place, id, publicWords));
}

/** A new lobby whose message is refused is closed, as nobody could join it and it would keep its host from another. */
async function postLobby(call: Call, { race, isNew }: Opened): Promise<void> {
  const { poster, place, perform, respond, publicWords } = call;
  try {
    await respond.post(racePostView(poster, place, race.id, publicWords));
  } catch (error) {
    const isRefused =
      error instanceof MadePrivate || (error instanceof Undelivered && (error.isRejected || error.isLimited));
    if (isNew && isRefused) await perform({ do: 'leaveRace', race: race.id });
    throw error;
  }
}

/** A press brings a token, which is the only way to a message that the bot can no longer edit. */
async function revivePost(call: Call, { id, isOnPost }: Action<'race'>): Promise<void> {
  const { play, poster } = call;
  currentRace(play, id);
  const isStuck = isOnPost && postsOf(call, id).some((post) => !canEdit(poster, post));
  if (isStuck) await showPost(call, id);
  call.respond.expectNewMessage();
}

/** Whoever presses during the countdown gets their board the moment that it ends. */
async function showRaceBoard(call: Call, race: number): Promise<unknown> {
  const game = await call.perform({ do: 'playRace', race }).catch(async (error) => {
    if (!(error instanceof TooEarly)) throw error;
    call.respond.progress(call.words.say('race.getReady'));
    await sleep(error.waitMs + TIMER_SLACK_MS);
    return call.perform({ do: 'playRace', race });
  });
  return showBoard(call, game);
}

/** Whoever finds the lobby without a message gives it one. */
async function showRematch(call: Call, id: number): Promise<unknown> {
  const { play, poster, respond, words } = call;
  if (lastOfSeries(play, id).phase === 'ended') refuseIfUnseen(call);
  respond.expectNewMessage(true);
  const opened = await call.perform({ do: 'rematch', race: id });
  return (
    postLobbyOnce(poster, opened.race.id, () => postLobby(call, opened)) ??
    respond.reply({ content: words.say('race.joinedRematch') })
  );
}

export async function runRaceAction(call: Call, action: Action<'race'>): Promise<unknown> {
  const { perform, respond } = call;
  const race = action.id;
  switch (action.step) {
    case 'join':
      await perform({ do: 'joinRace', race });
      return showPost(call, race);
    case 'start':
      await perform({ do: 'startRace', race });
      return showPost(call, race);
    case 'leave': {
      // The race may have started under the finger.
      if (currentRace(call.play, race).phase === 'running') return askToGiveUp(call, race);
      const left = await perform({ do: 'leaveRace', race });
      return action.isOnPost ? showPost(call, race) : respond.show(leftRaceView(left, call.words));
    }
    case 'giveUp':
      return askToGiveUp(call, race);
    case 'reallyGiveUp':
      return respond.show(leftRaceView((await perform({ do: 'giveUp', race, consented: true })).race, call.words));
    case 'raceOn':
      return showRaceBoard(call, race);
    case 'play':
      await revivePost(call, action);
      return showRaceBoard(call, race);
    case 'standings':
      await revivePost(call, action);
      return respond.reply(raceStandingsView(call, race));
    case 'replay':
      await revivePost(call, action);
      return respond.reply(winnersReplayView(call, await perform({ do: 'replayWinner', race })));
    case 'rematch':
      return showRematch(call, race);
  }
}

export async function openLobby(call: Call, wish: Command<'openRace'>['wish']): Promise<unknown> {
  refuseIfUnseen(call);
  call.respond.expectNewMessage(true);
  return postLobby(call, await call.perform({ do: 'openRace', wish }));
}
