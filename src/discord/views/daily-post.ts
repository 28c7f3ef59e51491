import { LRUCache } from 'lru-cache';
import type { DailyNews, Yesterday } from '../../play/daily-news.ts';
import { boardScene } from '../../play/scene.ts';
import type { Leaderboard } from '../../play/standings.ts';
import { gameTitle } from '../../play/title.ts';
import { describePosition } from '../../render/alt-text.ts';
import { drawBoard } from '../../render/board.ts';
import { DEFAULT_LOOK } from '../../render/scene.ts';
import { counted } from '../../rules/counted.ts';
import type { Position } from '../../rules/position.ts';
import type { Button, View } from '../view.ts';
import { standingLine } from './leaderboard.ts';
import { dealKind, dotted, footnote, lines, listed, mention, moment } from './words.ts';

/** Ties can put any number of players on the podium. Two such tables and ten names fit a message. */
const MOST_ROWS = 5;
const PODIUM_RANKS = 3;

/** Every server gets the same picture, so it is drawn once. */
const pictures = new LRUCache<string, Uint8Array>({ max: 2 });

function picture(start: Position): View['file'] {
  const alt = describePosition(start);
  const data = pictures.get(alt) ?? drawBoard(boardScene(start), DEFAULT_LOOK);
  pictures.set(alt, data);
  return { name: 'daily.png', data, alt };
}

function todaysLines({ rows, players, par }: Leaderboard): string {
  if (players === 0) return 'A win earns the crown. Fewest moves ranks first.';
  return lines(
    `**Standings** · ${counted(players, 'winner')}`,
    ...rows.slice(0, MOST_ROWS).map((row) => standingLine(row, par)),
  );
}

function yesterdaysLines({ standings: { rows, par }, crowns, streak }: Yesterday): string {
  if (crowns.count === 0) return '**Yesterday** · No crowns in this server';
  const podium = rows.filter(({ rank }) => rank <= PODIUM_RANKS);
  const unnamed = crowns.count - crowns.playerIds.length;
  const names = [...crowns.playerIds.map(mention), ...(unnamed > 0 ? [`${unnamed.toLocaleString('en')} more`] : [])];
  return lines(
    '**Yesterday**',
    ...podium.slice(0, MOST_ROWS).map((row) => standingLine(row, par)),
    podium.length > MOST_ROWS && footnote('More players share that rank'),
    `👑 ${counted(crowns.count, 'crown')}: ${listed(names)}`,
    `🔥 Server streak: ${counted(streak, 'day')}`,
  );
}

/** The closing time reads true after the close too, so no edit is needed then. */
export function dailyPostView({ daily, standings, yesterday }: DailyNews, roleId: string | null): View {
  const { day, deal, closesAt } = daily;
  const heading = lines(
    `**${gameTitle({ kind: 'daily', day, deal })}**`,
    dotted(dealKind(deal), `Par ${deal.par}`, roleId && `<@&${roleId}>`),
    `Closes at ${moment(closesAt, 'f')} (${moment(closesAt, 'R')})`,
  );
  const buttons: Button[] = [
    { label: 'Play', action: { do: 'daily', day }, style: 'primary' },
    { label: 'Standings', action: { do: 'standings', span: 'day', day } },
  ];
  if (yesterday)
    buttons.push({ label: "Yesterday's best line", action: { do: 'best', day: yesterday.standings.period.day } });
  return {
    content: [heading, todaysLines(standings), ...(yesterday ? [yesterdaysLines(yesterday)] : [])].join('\n\n'),
    file: picture(deal.start),
    rows: [buttons],
    isPublic: true,
    pingRole: roleId ?? undefined,
  };
}
