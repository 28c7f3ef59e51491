import { today } from '../../play/daily-deal.ts';
import { phaseOf } from '../../play/daily-phase.ts';
import { addDays, dayLabel, mondayOf, monthLabel } from '../../play/day.ts';
import { POINTS_RULE } from '../../play/scoring.ts';
import { isHidden, leaderboard, type Period, type Standing, standingOf } from '../../play/standings.ts';
import { counted } from '../../rules/counted.ts';
import type { Call } from '../call.ts';
import type { Button, View } from '../view.ts';
import { dotted, footnote, lines, mention, rankWords, winWords } from './words.ts';

export const PERIOD_NAMES = { today: 'Today', yesterday: 'Yesterday', week: 'Week', month: 'Month', all: 'All time' };
export type PeriodName = keyof typeof PERIOD_NAMES;

const DAY_RULE = 'Wins without hints rank first, then fewer moves. Time is not ranked.';

export function periodNamed(name: PeriodName, day: string): Period {
  if (name === 'today' || name === 'yesterday') return { span: 'day', day: addDays(day, name === 'today' ? 0 : -1) };
  return { span: name, day };
}

function periodTitle({ span, day }: Period): string {
  if (span === 'day') return dayLabel(day);
  if (span === 'week') return `Week from ${dayLabel(mondayOf(day))}`;
  return span === 'month' ? monthLabel(day) : 'All time';
}

export function standingLine({ rank, playerId, result, score, wins }: Standing, par: number | null): string {
  const words = result ? winWords(result, par) : dotted(counted(score, 'point'), counted(wins, 'win'));
  return `${rankWords(rank)} ${mention(playerId)} · ${words}`;
}

export function leaderboardView(
  { play, actor }: Pick<Call, 'play' | 'actor'>,
  guildId: string,
  period: Period,
  wantedPage: number,
): View {
  const { rows, page, pages, players, par } = leaderboard(play, guildId, period, wantedPage);
  const isDay = period.span === 'day';
  const isOwn = (row: Standing) => row.playerId === actor.playerId;
  const line = (row: Standing) => standingLine(row, par) + (isOwn(row) ? ' ← you' : '');
  const ownRow = () => {
    const own = standingOf(play, guildId, period, actor.playerId);
    if (own) return `…\n${line(own)}`;
    if (isHidden(play, guildId, actor.playerId)) return footnote("You are hidden in this server's standings.");
    return players > 0 && footnote('You have no ranked win here.');
  };

  const open = today(play).day;
  const tabs = Object.entries(PERIOD_NAMES).map(([name, label]): Button => {
    const target = periodNamed(name as PeriodName, open);
    const isShown = target.span === period.span && target.day === period.day;
    return { label, action: { do: 'standings', ...target, page: 0 }, style: isShown ? 'primary' : undefined };
  });
  const pager: Button[] = [
    { label: 'Previous', action: { do: 'standings', ...period, page: page - 1 }, disabled: page === 0 },
    { label: 'Next', action: { do: 'standings', ...period, page: page + 1 }, disabled: page === pages - 1 },
  ];
  return {
    content: lines(
      dotted(
        `**Standings · ${periodTitle(period)}**`,
        par !== null && `Par ${par}`,
        isDay && phaseOf(play, period.day) !== 'open' && 'Final',
      ),
      ...(rows.length > 0 ? rows.map(line) : ['No wins here yet.']),
      !rows.some(isOwn) && ownRow(),
      footnote(
        dotted(
          players > 0 && counted(players, 'player'),
          pages > 1 && `Page ${page + 1} of ${pages}`,
          isDay ? DAY_RULE : POINTS_RULE,
        ),
      ),
    ),
    rows: [...(pages > 1 ? [pager] : []), tabs.slice(0, 2), tabs.slice(2)],
  };
}
