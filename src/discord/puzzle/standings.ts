import type { Play } from '../../play/core/index.ts';
import { isExcluded } from '../../play/player/index.ts';
import {
  PUZZLERS_SUBJECT,
  type PuzzleStanding,
  type PuzzleStandings,
  puzzleStandings,
  ratingText,
} from '../../play/puzzle/index.ts';
import { dotted, type Words } from '../../words/words.ts';
import { standingsServer } from '../daily/leaderboard.ts';
import type { Call } from '../interactions/call.ts';
import { rankedName } from '../interactions/names.ts';
import { pageLabel, pagerButtons, type View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';
import type { FeaturePosts } from '../posts/poster.ts';
import { openPuzzleButton, ratingsButton } from './buttons.ts';

function textOf({ rows, own, players, ...paged }: PuzzleStandings, readerId: string | null, words: Words): string {
  const line = (row: PuzzleStanding) =>
    dotted(rankedName(row), ratingText(row), words.say('puzzle.standings.solved', { count: row.solved })) +
    (row.playerId === readerId ? ` ← ${words.say('standings.you')}` : '');
  return lines(
    `**${words.say('puzzle.standings.title')}**`,
    players === 0 && words.say('puzzle.standings.nobody'),
    ...rows.map(line),
    own && `…\n${line(own)}`,
    footnote(
      dotted(
        players > 0 && words.say('standings.players', { count: players }),
        pageLabel(paged, words),
        [...rows, own].some((row) => row?.isProvisional) && words.say('puzzle.standings.provisional'),
      ),
    ),
  );
}

function puzzleStandingsView(play: Play, guildId: string, playerId: string, wanted: number, words: Words): View {
  const standings = puzzleStandings(play, guildId, playerId, wanted);
  const pager = pagerButtons(standings, (page) => ({ do: 'puzzle', step: 'ratings', page }), words);
  return {
    content: lines(
      textOf(standings, playerId, words),
      isExcluded(play, guildId, playerId) && footnote(words.say('standings.youAreHidden')),
    ),
    rows: [...pager, [openPuzzleButton(words)]],
  };
}

/** The first page, for a channel. */
function publicPuzzleStandingsView(play: Play, guildId: string, words: Words): View {
  return {
    content: textOf(puzzleStandings(play, guildId, null), null, words),
    rows: [[openPuzzleButton(words), ratingsButton(words)]],
    isPublic: true,
    about: PUZZLERS_SUBJECT,
  };
}

export const PUZZLE_POSTS: FeaturePosts = {
  kinds: {
    [PUZZLERS_SUBJECT.kind]: {
      draw: ({ play }, { venueId }, words) => publicPuzzleStandingsView(play, venueId, words),
    },
  },
};

/** With no page, in a new message, so that the board or post stays. */
export function showPuzzleStandings(call: Call, page?: number): Promise<unknown> {
  const guildId = standingsServer(call);
  if (page === undefined) call.respond.expectNewMessage();
  return call.respond.show(puzzleStandingsView(call.play, guildId, call.actor.playerId, page ?? 0, call.words));
}

export function postPuzzleStandings(call: Call): Promise<unknown> {
  return call.respond.post(publicPuzzleStandingsView(call.play, standingsServer(call), call.publicWords));
}
