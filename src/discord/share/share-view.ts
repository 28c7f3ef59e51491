import type { Outcome } from '../../play/game/index.ts';
import { type Named, playerSubject } from '../../play/player/index.ts';
import { type ChallengeBoard, challengeSubject, type Share } from '../../play/share/index.ts';
import { dotted, type Words } from '../../words/words.ts';
import { nameText, rankedName } from '../interactions/names.ts';
import type { View } from '../interactions/view.ts';
import { dealKind, footnote, lines, parLabel, starWords, winDetails, winWords } from '../interactions/words.ts';
import { sameDealButton } from '../practice/buttons.ts';

export function shareHeading(title: string, deal: Omit<ChallengeBoard['deal'], 'number'>, words: Words): string {
  return dotted(`**${title}**`, dealKind(deal, words), parLabel(deal.par, words));
}

function boast(
  { playerId, name, win, stars }: NonNullable<ChallengeBoard['sharer']>,
  par: number | null,
  words: Words,
): string {
  return dotted(
    words.say('share.won', { name: nameText(playerId, name), stars: starWords(stars) || 'none', count: win.moves }),
    winDetails(win, par, words),
  );
}

export function resultWords(player: Named, outcome: Outcome, par: number | null, words: Words): string {
  const { stars, streak } = outcome;
  return dotted(
    boast({ ...player, win: outcome, stars }, par, words),
    streak !== null && `👑 ${words.say('label.streak', { streak })}`,
  );
}

/** One line and a way to play the same deal, with no moves and no cards. */
export function resultView({ game, outcome }: Share, words: Words, name?: string | null): View {
  const { playerId } = game;
  return {
    content: dotted(
      shareHeading(words.tell(game.title), game, words),
      resultWords({ playerId, name }, outcome, game.par, words),
    ),
    rows: [[sameDealButton(game, words)]],
    isPublic: true,
    about: playerSubject(playerId),
  };
}

export function challengeView({ challenge, deal, sharer, rows, winners }: ChallengeBoard, words: Words): View {
  const number = deal.number ?? 0;
  const table = rows.map((row) => dotted(rankedName(row), winWords(row.win, deal.par, words)));
  return {
    content: lines(
      shareHeading(words.say('share.challengeTitle', { number }), deal, words),
      sharer && words.say('share.challengeDare', { result: boast(sharer, deal.par, words) }),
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
