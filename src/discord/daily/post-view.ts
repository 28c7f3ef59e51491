import { LRUCache } from 'lru-cache';
import type { Play } from '../../play/core/index.ts';
import {
  type Daily,
  dailyNews,
  MOST_ROWS,
  type Standing,
  type TopRows,
  type Yesterday,
} from '../../play/daily/index.ts';
import { countDaySolvers } from '../../play/puzzle/index.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { boardScene } from '../../render/board-scene.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import type { Position } from '../../rules/position.ts';
import { dotted, type Words } from '../../words/words.ts';
import { drawInSlices } from '../interactions/draw-in-slices.ts';
import { withNamesThatFit } from '../interactions/names.ts';
import type { Button, View } from '../interactions/view.ts';
import { dealKind, footnote, lines, moment, parLabel } from '../interactions/words.ts';
import { learnButton } from '../learn/buttons.ts';
import { tableButtons } from '../player/table.ts';
import { wordsIn } from '../posts/access.ts';
import type { Poster } from '../posts/poster.ts';
import { dayPuzzleButton } from '../puzzle/buttons.ts';
import { pingMeButton, playDayButton, standingsButton } from './buttons.ts';
import { standingLine } from './leaderboard.ts';
import { monthPicture } from './month-picture.ts';
import { type Ping, pingOf } from './ping/role.ts';

/** Every server of a language gets the same picture, so it is drawn once. */
const pictures = new LRUCache<string, Uint8Array>({ max: 20 });

/** In a step of its own, as a large server's counts have taken most of this one. */
function picture(play: Play, start: Position, words: Words): View['file'] {
  const alt = describePosition(start, words);
  const key = `${words.language} ${alt}`;
  async function data(): Promise<Uint8Array> {
    const drawn =
      pictures.get(key) ?? (await drawInSlices(play, () => drawBoard(boardScene(start), DEFAULT_LOOK, words)));
    pictures.set(key, drawn);
    return drawn;
  }
  return { name: 'daily.png', data, alt };
}

/** With long names and two podiums, a post has room for fewer than all its rows. */
function table({ rows, par, moreTied }: TopRows, most: number, words: Words): string {
  const shown = rows.slice(0, most);
  const isTied = ({ rank }: Standing) => rank === shown.at(-1)?.rank;
  const tied = rows.slice(most).filter(isTied).length + (rows.slice(-1).some(isTied) ? moreTied : 0);
  return lines(
    ...shown.map((row) => standingLine(row, par, words)),
    tied > 0 && footnote(words.say('post.moreTied', { count: tied })),
  );
}

function triedWords({ tried = 0 }: TopRows, words: Words): string | false {
  return tried > 0 && words.say('post.tried', { count: tried });
}

function todaysLines(standings: TopRows, most: number, words: Words): string {
  const tried = triedWords(standings, words);
  if (standings.players === 0)
    return lines(tried && dotted(words.say('post.standings', { count: 0 }), tried), words.say('post.noWinners'));
  return lines(dotted(words.say('post.standings', { count: standings.players }), tried), table(standings, most, words));
}

function yesterdaysLines({ standings, crowns: count, streak }: Yesterday, most: number, words: Words): string {
  const winners = count === 0 ? words.say('post.noCrowns') : words.say('post.winners', { count });
  return lines(
    dotted(words.say('post.yesterday'), winners, triedWords(standings, words)),
    table(standings, most, words),
    count > 0 && `🔥 ${words.say('post.serverStreak', { count: streak })}`,
  );
}

function closingLines(podium: TopRows, most: number, words: Words): string {
  const { span, day } = podium.period;
  const heading =
    span === 'month'
      ? words.say('post.monthClosed', { month: { month: day } })
      : words.say('post.weekClosed', { day: { day } });
  return lines(
    dotted(`🏆 ${heading}`, words.say('standings.players', { count: podium.players })),
    table(podium, most, words),
  );
}

function closingButton({ period }: TopRows, words: Words): Button {
  const label = words.say(period.span === 'month' ? 'button.month' : 'button.week');
  return { label, emoji: '🏆', action: { do: 'standings', ...period } };
}

/** The closing time reads true after the close too, so no edit is needed then. */
export function dailyPostView(play: Play, guildId: string, daily: Daily, ping: Ping | null, words: Words): View {
  const { standings, yesterday, closed } = dailyNews(play, guildId, daily);
  const puzzleSolvers = countDaySolvers(play, guildId, daily.day);
  const { day, deal, closesAt } = daily;
  const heading = lines(
    `**${words.say('title.daily', { day: { day } })}**`,
    dotted(dealKind(deal, words), parLabel(deal.par, words), ping && `<@&${ping.role.id}>`),
    words.say('post.closes', { dateAndTime: moment(closesAt, 'f'), fromNow: moment(closesAt, 'R') }),
  );
  const buttons = [playDayButton(day, words), standingsButton({ span: 'day', day }, words)];
  if (yesterday)
    buttons.push({ label: words.say('button.bestLine'), action: { do: 'best', day: yesterday.standings.period.day } });
  const textWith = (most: number) =>
    [
      heading,
      lines(todaysLines(standings, most, words), `🧩 ${words.say('puzzle.daySolvers', { count: puzzleSolvers })}`),
      ...(yesterday ? [yesterdaysLines(yesterday, most, words)] : []),
      ...closed.map((podium) => closingLines(podium, most, words)),
    ].join('\n\n');
  return {
    content: withNamesThatFit(MOST_ROWS, textWith),
    file: picture(play, deal.start, words),
    moreFiles: closed
      .filter(({ period }) => period.span === 'month')
      .map((podium) => monthPicture(play, podium, words)),
    rows: [
      buttons,
      [dayPuzzleButton(day, words), ...tableButtons(play, 'daily', words), learnButton(words)],
      closed.map((podium) => closingButton(podium, words)),
      ping?.hasButton ? [pingMeButton(words)] : [],
    ].filter((row) => row.length > 0),
    isPublic: true,
    pingRole: ping?.role.id,
  };
}

/** In the server's language, and with its role unless that has been deleted. */
export function dailyPostIn(poster: Poster, guildId: string, daily: Daily): View {
  const { client, play } = poster;
  const guild = client.guilds.cache.get(guildId);
  return dailyPostView(play, guildId, daily, guild ? pingOf(play, guild) : null, wordsIn(poster, guildId));
}
