import { addDays, mondayOf } from '../../dates/day.ts';
import { type Actor, type Play, Refusal } from '../../play/core/index.ts';
import {
  isOver,
  isWinStruck,
  type Leaderboard,
  leaderboard,
  type Period,
  type PeriodName,
  podiumOf,
  type Standing,
  settleBonuses,
  standingOf,
  standingsSubject,
  storedName,
  today,
} from '../../play/daily/index.ts';
import { isExcluded } from '../../play/player/index.ts';
import { phrase } from '../../rules/phrase.ts';
import { ENGLISH } from '../../words/languages.ts';
import { dotted, sentences, type Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { rankedName } from '../interactions/names.ts';
import { BotMissing } from '../interactions/refusal.ts';
import { type Button, pageLabel, pagerButtons, type View } from '../interactions/view.ts';
import { footnote, lines, parLabel, winWords } from '../interactions/words.ts';
import { standingsButton } from './buttons.ts';
import { monthPicture } from './month-picture.ts';

export function periodLabels(words: Words): Record<PeriodName, string> {
  return {
    today: words.say('button.today'),
    yesterday: words.say('button.yesterday'),
    week: words.say('button.week'),
    month: words.say('button.month'),
    all: words.say('button.allTime'),
  };
}

export function periodNamed(name: PeriodName, day: string): Period {
  if (name === 'today' || name === 'yesterday') return { span: 'day', day: addDays(day, name === 'today' ? 0 : -1) };
  return { span: name, day };
}

/** The first release's tabs carry the day on which they were made, and only their label tells them from the pager. */
export function tabLabelled(label: string): PeriodName | undefined {
  const labels = periodLabels(ENGLISH);
  return (Object.keys(labels) as PeriodName[]).find((name) => labels[name] === label);
}

export function periodTitle({ span, day }: Period, words: Words): string {
  if (span === 'day') return words.tell({ day });
  if (span === 'week') return words.say('standings.weekFrom', { day: { day: mondayOf(day) } });
  return span === 'month' ? words.tell({ month: day }) : words.say('standings.allTime');
}

function againstPar(overPar: number, words: Words): string {
  if (overPar === 0) return words.say('par.level');
  return words.say(overPar > 0 ? 'par.over' : 'par.under', { count: Math.abs(overPar) });
}

export function standingLine(row: Standing, par: number | null, words: Words): string {
  const { result, score, wins, isLevel, overPar } = row;
  const figures = result
    ? winWords(result, par, words)
    : dotted(
        words.say('standings.points', { count: score }),
        words.say('standings.wins', { count: wins }),
        isLevel && againstPar(overPar, words),
      );
  return dotted(rankedName(row), figures);
}

/** A page's lines between its heading and its rules. A month that is over has its picture on the first. */
function framed(
  play: Play,
  guildId: string,
  { period, par, page, pages, players }: Leaderboard,
  body: string,
  words: Words,
): Pick<View, 'content' | 'file'> {
  const isFinal = isOver(play, period);
  const isDay = period.span === 'day';
  const hasPicture = isFinal && period.span === 'month' && page === 0 && players > 0;
  return {
    content: lines(
      dotted(
        `**${dotted(words.say('standings.heading'), periodTitle(period, words))}**`,
        parLabel(par, words),
        isFinal && words.say('standings.final'),
      ),
      players === 0 && words.say('standings.empty'),
      body,
      footnote(
        dotted(
          players > 0 && words.say('standings.players', { count: players }),
          pageLabel({ page, pages }, words),
          isDay
            ? words.say('standings.dayRule')
            : sentences(words.say('standings.pointsRule'), words.say('standings.bonusRule')),
        ),
      ),
    ),
    file: hasPicture ? monthPicture(play, podiumOf(play, guildId, period), words) : undefined,
  };
}

export function leaderboardView(
  { play, actor, words }: { readonly play: Play; readonly actor: Actor; readonly words: Words },
  guildId: string,
  period: Period,
  wantedPage: number,
): View {
  const { playerId } = actor;
  const standings = leaderboard(play, guildId, period, wantedPage);
  const { rows, players, par } = standings;
  const isOwn = (row: Standing) => row.playerId === playerId;
  const line = (row: Standing) =>
    standingLine(row, par, words) + (isOwn(row) ? ` ← ${words.say('standings.you')}` : '');
  const ownRow = () => {
    const own = standingOf(play, guildId, period, playerId);
    if (own) return `…\n${line(own)}`;
    if (isExcluded(play, guildId, playerId)) return footnote(words.say('standings.youAreHidden'));
    if (isWinStruck(play, { guildId, day: storedName(period), playerId }))
      return footnote(words.say('standings.yourWinIsStruck'));
    return players > 0 && footnote(words.say('standings.noWinOfYours'));
  };

  const open = today(play).day;
  const tabs = (Object.entries(periodLabels(words)) as [PeriodName, string][]).map(([name, label]): Button => {
    const isShown = storedName(periodNamed(name, open)) === storedName(period);
    return { label, action: { do: 'period', name }, style: isShown ? 'primary' : undefined };
  });
  const pager = pagerButtons(standings, (page) => ({ do: 'standings', ...period, page }), words);
  return {
    ...framed(play, guildId, standings, lines(...rows.map(line), !rows.some(isOwn) && ownRow()), words),
    rows: [...pager, tabs.slice(0, 2), tabs.slice(2)],
  };
}

/** The first page, for a channel. Its button opens the same period in private, with the reader's own rank. */
export function publicLeaderboardView(play: Play, guildId: string, period: Period, words: Words): View {
  const standings = leaderboard(play, guildId, period);
  const body = lines(...standings.rows.map((row) => standingLine(row, standings.par, words)));
  return {
    ...framed(play, guildId, standings, body, words),
    rows: [[standingsButton(period, words)]],
    isPublic: true,
    about: standingsSubject(period),
  };
}

export function standingsServer({ actor: { guildId, serverLocale } }: Call): string {
  if (guildId !== null) return guildId;
  const why = phrase('refusal.standingsNeedServer');
  throw serverLocale ? new BotMissing(why) : new Refusal(why);
}

/** With no page, in a new message, so that the board or post stays. */
export async function showStandings(call: Call, period: Period, page?: number): Promise<unknown> {
  const guildId = standingsServer(call);
  if (page === undefined) call.respond.expectNewMessage();
  if (period.span !== 'day') await settleBonuses(call.play, guildId);
  return call.respond.show(leaderboardView(call, guildId, period, page ?? 0));
}

export async function postStandings(call: Call, period: Period): Promise<unknown> {
  const guildId = standingsServer(call);
  if (period.span !== 'day') await settleBonuses(call.play, guildId);
  return call.respond.post(publicLeaderboardView(call.play, guildId, period, call.publicWords));
}
