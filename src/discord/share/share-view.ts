import type { Play } from '../../play/core/index.ts';
import type { Win } from '../../play/game/index.ts';
import { type Named, playerSubject } from '../../play/player/index.ts';
import { type ChallengeBoard, challengeBoard, challengeSubject, type Share } from '../../play/share/index.ts';
import type { Words } from '../../words/words.ts';
import { nameText } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import {
  dealKind,
  dotted,
  footnote,
  lines,
  rankWords,
  starWords,
  winDetails,
  winWords,
} from '../interactions/words.ts';
import { sameDealButton } from '../practice/buttons.ts';

function heading(title: string, deal: ChallengeBoard['deal'], words: Words): string {
  return dotted(`**${title}**`, dealKind(deal, words), deal.par !== null && words.say('label.par', { par: deal.par }));
}

function boast({ playerId, name }: Named, win: Win, { par }: ChallengeBoard['deal'], words: Words): string {
  const stars = starWords(win.moves, par) || 'none';
  return dotted(
    words.say('share.won', { name: nameText(playerId, name), stars, count: win.moves }),
    winDetails(win, par, words),
  );
}

/** One line and a way to play the same deal, with no moves and no cards. */
function resultView({ game, outcome }: Share, words: Words, name?: string | null): View {
  const { playerId } = game;
  const { streak } = outcome;
  return {
    content: dotted(
      heading(words.tell(game.title), game, words),
      boast({ playerId, name }, outcome, game, words),
      streak !== null && `👑 ${words.say('label.streak', { streak })}`,
    ),
    rows: [[sameDealButton(game, words)]],
    isPublic: true,
    about: playerSubject(playerId),
  };
}

export function challengeView({ challenge, deal, sharer, rows, winners }: ChallengeBoard, words: Words): View {
  const number = deal.number ?? 0;
  const table = rows.map(
    ({ rank, playerId, name, win }) =>
      `${rankWords(rank)} ${nameText(playerId, name)} · ${winWords(win, deal.par, words)}`,
  );
  return {
    content: lines(
      heading(words.say('share.challengeTitle', { number }), deal, words),
      sharer && words.say('share.challengeDare', { result: boast(sharer, sharer.win, deal, words) }),
      table.length > 0 && `**${words.say('share.bestHere')}**`,
      ...table,
      rows.some(({ win }) => win.assisted) && footnote(words.say('share.assistedMeans')),
      winners > rows.length && footnote(words.say('share.moreWinners', { count: winners - rows.length })),
    ),
    rows: [
      [
        {
          label: words.say('button.playThisDeal'),
          action: { do: 'challenge', number, ...deal.start.ruleset },
          style: 'primary',
        },
        {
          label: words.say('button.refresh'),
          action: { do: 'results', deal: challenge.dealId, shared: challenge.gameId },
        },
      ],
    ],
    isPublic: true,
    about: challengeSubject(challenge),
  };
}

export function shareView(play: Play, share: Share, words: Words, name?: string | null): View {
  return share.challenge ? challengeView(challengeBoard(play, share.challenge), words) : resultView(share, words, name);
}

/** What is left of a shared result or a public board once its player is forgotten. */
