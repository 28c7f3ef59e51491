import { nameOf } from '../../play/player/index.ts';
import { type Race, raceReport, type WinnersReplay, winnerOf } from '../../play/race/index.ts';
import type { Words } from '../../words/words.ts';
import { animated } from '../help/replay.ts';
import type { Call } from '../interactions/call.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';
import { practiceButton } from '../practice/buttons.ts';
import { raceButton } from './buttons.ts';
import { endPicture, racePostText, racerLine, standingsText } from './race-view.ts';

/** It leaves nobody out: where long names would not fit, the details go instead. */
export function raceStandingsView({ play, words }: Call, raceId: number): View {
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

export function leftRaceView(race: Race, words: Words): View {
  const rows = race.startsAt === null ? [] : [[raceButton(race, 'standings', words)], [practiceButton(words)]];
  return { content: words.say('race.left'), rows };
}

export function winnersReplayView({ play, actor, words }: Call, replay: WinnersReplay): View {
  const { race, winnerId, steps } = replay;
  const name = nameText(winnerId, nameOf(play, race.venueId, winnerId));
  const title = `**${words.say('race.replayTitle', { name, count: steps.length })}**`;
  return animated(replay, words, title, winnerId !== actor.playerId && footnote(words.say('mark.laterWins')));
}
