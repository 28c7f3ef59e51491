import type { Play } from '../../play/core/index.ts';
import type { ChannelPlace } from '../../play/posts/index.ts';
import {
  MOST_RACERS,
  type NamedRacer,
  type RaceReport,
  raceProgress,
  raceReport,
  raceSubject,
  winnerOf,
} from '../../play/race/index.ts';
import { unnamed } from '../../render/names.ts';
import { drawRace } from '../../render/race.ts';
import { chartLength, onPodium } from '../../render/race-lead.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { DECK } from '../../rules/card.ts';
import { clock, dotted, sentences, type Words } from '../../words/words.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { markName } from '../interactions/marked-names.ts';
import { nameList, nameText, rankedName, withNamesThatFit } from '../interactions/names.ts';
import type { Row, View } from '../interactions/view.ts';
import { difficultyName, footnote, lines, moment } from '../interactions/words.ts';
import { tableButtons } from '../player/table.ts';
import type { Poster } from '../posts/poster.ts';
import { reachesChannel } from '../posts/reach.ts';
import { raceButton } from './buttons.ts';

const TABLE_MARK = '🖐️';
export const FLAG = '🏁';
const BAR_LENGTH = 8;

const shownName = ({ playerId, name }: NamedRacer) => nameText(playerId, name);

function headline({ race, difficulty }: RaceReport, words: Words): string {
  return dotted(
    `${FLAG} **${words.say('title.race')}**`,
    difficulty && difficultyName(difficulty, words),
    words.duration(race.minutes * 60_000),
  );
}

/** It fills only with the last card, and shows the first. */
function bar(cardsHome: number): string {
  const filled = cardsHome === DECK.length ? BAR_LENGTH : Math.ceil(((BAR_LENGTH - 1) * cardsHome) / DECK.length);
  return '█'.repeat(filled).padEnd(BAR_LENGTH, '░');
}

function resultWords({ finishMs, cardsHome, moves, gaveUp }: NamedRacer, isOver: boolean, words: Words): string {
  return dotted(
    finishMs === null ? `${cardsHome}/${DECK.length}` : `${FLAG} ${clock(finishMs)}`,
    (isOver || finishMs !== null) && words.say('count.moves', { count: moves }),
    gaveUp && words.say('race.gaveUp'),
  );
}

/** Bars come before names, so that they line up. Medals wait until they are earned. */
export function racerLine(racer: NamedRacer, isOver: boolean, words: Words): string {
  const plainly = `**${racer.rank}.** ${shownName(racer)}`;
  const placed = racer.hasMedal ? rankedName(racer) : plainly;
  const lead = isOver ? placed : `\`${bar(racer.cardsHome)}\` ${plainly}`;
  return dotted(sentences(lead, racer.usedTable && TABLE_MARK), resultWords(racer, isOver, words));
}

function news({ race, racers, noWinner }: RaceReport, words: Words): string {
  const winner = winnerOf(racers);
  const fromNow = moment(race.dueAt, 'R');
  if (race.phase === 'running')
    return winner
      ? words.say('race.runningWon', { name: shownName(winner), fromNow })
      : words.say('race.running', { fromNow });
  if (winner) return words.say('race.wonBy', { name: shownName(winner), time: clock(winner.finishMs ?? 0) });
  return noWinner ? words.tell(noWinner) : '';
}

export function standingsText(report: RaceReport, words: Words, note = ''): string {
  const { race, racers } = report;
  return withNamesThatFit(racers.length, (count) =>
    lines(
      headline(report, words),
      news(report, words),
      race.phase === 'running' && race.stoppedMs > 0 && footnote(words.say('race.clockStopped')),
      ...racers.slice(0, count).map((racer) => racerLine(racer, race.phase === 'ended', words)),
      count < racers.length && words.say('list.morePlayers', { count: racers.length - count }),
      footnote(
        dotted(
          racers.some(({ finishMs }) => finishMs === null) && words.say('race.countIsCardsHome', { deck: DECK.length }),
          racers.some(({ usedTable }) => usedTable) && `${TABLE_MARK} ${words.say('race.usedTable')}`,
        ),
      ),
      note,
    ),
  );
}

function lobbyText(report: RaceReport, words: Words, note: string): string {
  const { race, racers } = report;
  const count = racers.length;
  return withNamesThatFit(count, (shown) =>
    lines(
      headline(report, words),
      sentences(
        words.say('race.lobby', { host: count > 0 ? shownName(racers[0]) : words.say('table.someone') }),
        count > 1 && words.say('race.anyoneStarts', { fromNow: moment(race.anyoneStartsAt, 'R') }),
      ),
      `**${words.say('race.lobbyCount', { count, most: MOST_RACERS })}**`,
      dotted(...nameList(racers, count, shown, words)),
      footnote(words.say('race.lapses', { fromNow: moment(race.dueAt, 'R') })),
      note,
    ),
  );
}

export function endPicture(play: Play, { race, racers }: RaceReport, words: Words): View['file'] {
  if (racers.length === 0) return undefined;
  const progress = raceProgress(play, race.id);
  const drawn = racers.map((racer, place) => ({ ...racer, progress: progress[place] }));
  const scene = { racers: drawn, lengthMs: chartLength(progress, race.minutes * 60_000) };
  const names = onPodium(racers).map((racer) =>
    racer.name ? markName(racer.playerId, racer.name) : unnamed(racers.indexOf(racer), words),
  );
  const alt = names.length > 0 ? words.say('alt.race', { names }) : words.say('alt.raceNoMedal');
  return { name: 'race.png', data: () => drawInSlices(play, () => drawRace(scene, DEFAULT_LOOK, words)), alt };
}

function postRows(play: Play, { race, racers }: RaceReport, words: Words): Row[] {
  const buttons = (...steps: Parameters<typeof raceButton>[1][]) =>
    steps.map((step) => raceButton(race, step, words, true));
  const table = tableButtons(play, 'race', words);
  if (race.phase === 'lobby') return [[...buttons('join', 'leave', 'start'), ...table]];
  if (race.phase === 'running') return [[...buttons('play', 'standings'), ...table]];
  if (race.phase === 'lapsed') return [];
  return [buttons('standings', ...(winnerOf(racers) ? (['replay'] as const) : [])), buttons('rematch')];
}

/** `isByToken` says that the bot cannot see the message's channel. */
export function racePostText(report: RaceReport, words: Words, isByToken = false): string {
  const { phase, guildId } = report.race;
  if (phase === 'lapsed') return lines(headline(report, words), words.say('race.lapsed'));
  const warning = guildId === null ? words.say('race.notInstalled') : isByToken && words.say('race.shutOut');
  const note = warning && phase !== 'ended' ? footnote(warning) : '';
  return phase === 'lobby' ? lobbyText(report, words, note) : standingsText(report, words, note);
}

/** The race's message in its channel. It never shows a card. */
export function racePostView(poster: Poster, place: ChannelPlace, raceId: number, words: Words): View {
  const { play } = poster;
  const report = raceReport(play, raceId);
  return {
    content: racePostText(report, words, !reachesChannel(poster, place)),
    file: report.race.phase === 'ended' ? endPicture(play, report, words) : undefined,
    rows: postRows(play, report, words),
    isPublic: true,
    about: raceSubject(raceId),
  };
}
