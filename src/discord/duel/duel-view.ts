import { type DuelReport, duelReport, duelSubject, isOpen, type ReportedPlayer } from '../../play/duel/index.ts';
import type { ChannelPlace } from '../../play/posts/index.ts';
import { dotted, type Part, type Words } from '../../words/words.ts';
import type { Call } from '../interactions/call.ts';
import { markName } from '../interactions/marked-names.ts';
import { nameText } from '../interactions/names.ts';
import type { Button, Row, View } from '../interactions/view.ts';
import { difficultyName, footnote, lines, mention, moment, parLabel } from '../interactions/words.ts';
import { mayWrite } from '../posts/post-into.ts';
import type { Poster } from '../posts/poster.ts';
import { duelButton, openDuelButtons } from './buttons.ts';

/** Two such buttons fit a phone's row. */
const NAME_ON_BUTTON = 8;

const shownName = ({ playerId, name }: ReportedPlayer) => nameText(playerId, name);

function verdict({ players }: DuelReport, words: Words): Part {
  const winner = players.find(({ result }) => result === 'won');
  if (winner) return `🏆 ${words.say('duel.wonBy', { name: shownName(winner) })}`;
  return words.say('duel.noWinner', { result: players.at(0)?.result ?? 'lost' });
}

function scoreLine({ players: [host, guest], score }: DuelReport, words: Words): Part {
  if (!score) return null;
  const tally = `${shownName(host)} **${score.host} – ${score.guest}** ${shownName(guest)}`;
  return dotted(words.say('duel.score', { tally }), score.draws > 0 && words.say('duel.draws', { count: score.draws }));
}

function body(report: DuelReport, words: Words, nameOf: (player: ReportedPlayer) => string): Part[] {
  const { phase, players, dueAt } = report;
  const fromNow = moment(dueAt, 'R');
  const progress = players.map((player) => dotted(nameOf(player), words.tell(player.progress)));
  switch (phase) {
    case 'invited':
      return [
        words.say('duel.invitation', { host: shownName(players[0]), guest: mention(players[1].playerId) }),
        footnote(words.say('duel.lapses', { fromNow })),
      ];
    case 'running':
      return [...progress, footnote(words.say('duel.running', { fromNow }))];
    case 'ended':
      return [verdict(report, words), ...progress, scoreLine(report, words)];
    default:
      return [words.say('duel.uncounted', { why: phase })];
  }
}

function duelText(report: DuelReport, words: Words, nameOf = shownName): string {
  const { difficulty, par } = report;
  return lines(
    dotted(`⚔️ **${words.say('title.duel')}**`, difficulty && difficultyName(difficulty, words), parLabel(par, words)),
    ...body(report, words, nameOf),
  );
}

function replayButton(id: number, { playerId, name, seat }: ReportedPlayer, words: Words): Button {
  const letters = [...new Intl.Segmenter().segment(name ?? words.say('table.someone'))].map(({ segment }) => segment);
  const short =
    letters.length > NAME_ON_BUTTON ? `${letters.slice(0, NAME_ON_BUTTON - 1).join('')}…` : letters.join('');
  return {
    label: `${words.say('button.replay')} · ${markName(playerId, short)}`,
    action: { do: 'duelReplay', id, seat },
  };
}

function replayButtons({ id, players }: DuelReport, words: Words): Button[] {
  return players.filter(({ hasReplay }) => hasReplay).map((player) => replayButton(id, player, words));
}

/** Rematch is on top, so that the invitation's Decline does not come under the finger. */
function endRows({ id, phase, players }: DuelReport, words: Words, below: Button[], mayRematch = true): Row[] {
  const rematch = mayRematch && players.length === 2 ? [duelButton(id, 'rematch', words)] : [];
  return phase === 'ended' ? [rematch, below].filter((row) => row.length > 0) : [];
}

/** The invitation, and what becomes of it. */
export function duelPostView(poster: Poster, place: ChannelPlace, id: number, words: Words): View {
  const report = duelReport(poster.play, id);
  return {
    content: lines(
      duelText(report, words),
      isOpen(report) && !mayWrite(poster, place) && footnote(words.say('duel.cannotPost')),
    ),
    rows: isOpen(report) ? [openDuelButtons(report, words)] : endRows(report, words, [duelButton(id, 'result', words)]),
    isPublic: true,
    about: duelSubject(id),
  };
}

export function resultPostView({ play }: Poster, id: number, words: Words): View {
  const report = duelReport(play, id);
  return {
    content: duelText(report, words, ({ playerId }) => mention(playerId)),
    rows: endRows(report, words, replayButtons(report, words)),
    isPublic: true,
    pingUsers: report.players.map(({ playerId }) => playerId),
  };
}

/** For one reader, who may be neither of the two. */
export function resultView({ play, actor, words }: Call, id: number): View {
  const report = duelReport(play, id);
  const isOwn = report.players.some(({ playerId }) => playerId === actor.playerId);
  const onward = isOwn && isOpen(report) ? [[duelButton(id, 'play', words)]] : [];
  return {
    content: duelText(report, words),
    rows: [...onward, ...endRows(report, words, replayButtons(report, words), isOwn)],
  };
}
