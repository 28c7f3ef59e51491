import { preferencesOf } from '../../play/account.ts';
import type { ChallengeBoard } from '../../play/challenge.ts';
import type { Play } from '../../play/context.ts';
import type { Game } from '../../play/game.ts';
import { gameTitle } from '../../play/title.ts';
import { counted } from '../../rules/counted.ts';
import type { Deal } from '../../store/deals.ts';
import type { Win } from '../../store/games.ts';
import type { View } from '../view.ts';
import { streakWith, winPicture } from './board-win.ts';
import { sameDealButton } from './offers.ts';
import { dealKind, dotted, footnote, lines, mention, rankWords, starWords, winWords } from './words.ts';

function heading(title: string, deal: Deal): string {
  return dotted(`**${title}**`, dealKind(deal), deal.par !== null && `Par ${deal.par}`);
}

function boast(playerId: string, win: Win, { par }: Deal): string {
  return [mention(playerId), 'won', starWords(win.moves, par), 'in', winWords(win, par)].filter(Boolean).join(' ');
}

/** A score and a way to play the same deal, with no moves and no cards. */
export function resultView(play: Play, game: Game, win: Win): View {
  const streak = streakWith(play, game);
  return {
    content: lines(
      heading(gameTitle(game), game.deal),
      dotted(boast(game.playerId, win, game.deal), streak !== null && `👑 Streak ${streak}`),
    ),
    file: winPicture(game, win, streak, preferencesOf(play, game.playerId)),
    rows: [[sameDealButton(game)]],
    isPublic: true,
  };
}

export function challengeView({ challenge, deal, sharer, rows, winners }: ChallengeBoard): View {
  const table = rows.map(
    ({ rank, playerId, win }) => `${rankWords(rank)} ${mention(playerId)} · ${winWords(win, deal.par)}`,
  );
  return {
    content: lines(
      heading(`Challenge: deal ${deal.number}`, deal),
      sharer && `${boast(sharer.playerId, sharer.win, deal)}. Can you do better?`,
      table.length > 0 && '**Best here**',
      ...table,
      rows.some(({ win }) => win.assisted) &&
        footnote('Assisted: with help on this deal, in that game or an earlier one'),
      winners > rows.length && footnote(`and ${counted(winners - rows.length, 'more winner')}`),
    ),
    rows: [
      [
        {
          label: 'Play this deal',
          action: { do: 'challenge', number: deal.number ?? 0, ...deal.start.ruleset },
          style: 'primary',
        },
        { label: 'Refresh', action: { do: 'results', deal: deal.id, shared: challenge.gameId } },
      ],
    ],
    isPublic: true,
  };
}
