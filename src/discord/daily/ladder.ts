import type { Play } from '../../play/core/index.ts';
import { isExcluded, type Ladder, type LadderPage, ladderPage, type Rung } from '../../play/player/index.ts';
import { dotted, type Part, type Words } from '../../words/words.ts';
import type { Action } from '../interactions/actions.ts';
import type { Call } from '../interactions/call.ts';
import { rankedName } from '../interactions/names.ts';
import { type Button, pageLabel, pagerButtons, type View } from '../interactions/view.ts';
import { footnote, lines } from '../interactions/words.ts';
import type { FeaturePosts } from '../posts/poster.ts';
import { standingsServer } from './leaderboard.ts';

/** How a ladder is worded. */
interface LadderWords<Figures> {
  readonly title: 'puzzle.standings.title' | 'run.standings.title';
  readonly nobody: 'puzzle.standings.nobody' | 'run.standings.nobody';
  figures(row: Figures, words: Words): Part[];
  rule(rows: readonly Figures[], words: Words): Part;
  /** With no page, it opens the standings in a new message. */
  turnTo(page?: number): Action;
  playButton(words: Words): Button;
}

export function ladderViews<Figures>(ladder: Ladder<Figures>, worded: LadderWords<Figures>) {
  function textOf({ rows, own, players, ...paged }: LadderPage<Figures>, readerId: string | null, words: Words) {
    const line = (row: Rung<Figures>) =>
      dotted(rankedName(row), ...worded.figures(row, words)) +
      (row.playerId === readerId ? ` ← ${words.say('standings.you')}` : '');
    return lines(
      `**${words.say(worded.title)}**`,
      players === 0 && words.say(worded.nobody),
      ...rows.map(line),
      own && `…\n${line(own)}`,
      footnote(
        dotted(
          players > 0 && words.say('standings.players', { count: players }),
          pageLabel(paged, words),
          worded.rule(own ? [...rows, own] : rows, words),
        ),
      ),
    );
  }

  /** The first page, for a channel. */
  function publicView(play: Play, guildId: string, words: Words): View {
    return {
      content: textOf(ladderPage(play, ladder, guildId, null), null, words),
      rows: [[worded.playButton(words), { label: words.say('button.standings'), action: worded.turnTo() }]],
      isPublic: true,
      about: ladder.subject,
    };
  }

  const posts: FeaturePosts = {
    kinds: { [ladder.subject.kind]: { draw: ({ play }, { venueId }, words) => publicView(play, venueId, words) } },
  };

  return {
    posts,
    /** With no page, in a new message, so that the board or post stays. */
    show(call: Call, page?: number): Promise<unknown> {
      const { play, actor, words } = call;
      const guildId = standingsServer(call);
      if (page === undefined) call.respond.expectNewMessage();
      const standings = ladderPage(play, ladder, guildId, actor.playerId, page);
      return call.respond.show({
        content: lines(
          textOf(standings, actor.playerId, words),
          isExcluded(play, guildId, actor.playerId) && footnote(words.say('standings.youAreHidden')),
        ),
        rows: [...pagerButtons(standings, worded.turnTo, words), [worded.playButton(words)]],
      });
    },
    post: (call: Call) => call.respond.post(publicView(call.play, standingsServer(call), call.publicWords)),
  };
}
