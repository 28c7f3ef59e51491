import { enterDaily, recordDailyWin } from '../../src/play/daily/scoring.ts';
import { saveName } from '../../src/play/player/names.ts';
import { ensurePlayer } from '../../src/play/player/players.ts';
import { startWorld } from './bot.ts';
import { said, sketchyAnalyse, sketchyScore, startClub } from './club.ts';
import { playOf } from './play.ts';

/** Most shuffles are turned down for their rating, and need no solution. */
const analyse = async (position, effort, urgency) =>
  effort === 'par' && urgency === 'player'
    ? { verdict: 'unknown', rating: { score: sketchyScore(position) } }
    : sketchyAnalyse(position, effort, urgency);

/** A club, by default on Saturday 30 May 2026, so that a week and a month both end on the next day. */
export async function startContest(options = {}, start = startWorld) {
  const club = await startClub({ at: '2026-05-30T12:00:00Z', workers: { analyse }, ...options }, start);
  const { server, discord, ann } = club;
  const play = playOf(club);
  const admin = (line: string, values = {}, by = ann) => by.run(`/freecell-admin ${line}`, values).final();
  return Object.assign(club, {
    play,
    admin,
    /** Scores a win of the open daily without playing it out. */
    score({ user }, overPar = 0, assisted = false) {
      const { day, deal } = club.daily();
      const attempt = { playerId: user.id, deal };
      ensurePlayer(club.db, user.id);
      saveName(club.db, server.id, user.id, user.name);
      enterDaily(play, server.id, day, attempt);
      recordDailyWin(play, day, attempt, { moves: deal.par + overPar, assisted, ms: 300_000, line: deal.solution });
    },
    join: (name: string) => discord.as(discord.addUser(name), server.general),
    board: (options: string, player = ann) => player.run(`/freecell leaderboard ${options}`).final(),
    /** A role that both Ann and the bot can give. */
    addPrize(name = 'Champion') {
      for (const user of [ann.user, discord.bot]) server.grant(user, 'ManageRoles');
      const role = server.addRole(name);
      return { role, holders: () => server.holdersOf(role).map((user) => user.name) };
    },
    /** Names a role as the champion's, and confirms it. */
    async useRole(role, options = '') {
      return ann.press(await admin(`champion ${options}`, { role }), 'Use this role').final();
    },
    async strike({ user }, date = 'today') {
      return ann.press(await admin(`fair-play date:${date}`, { player: user }), 'Strike 1').final();
    },
    forget: async (player) => said(player.press(await player.run('/freecell forget-me').final(), 'Delete')),
    inbox: ({ user }) =>
      discord
        .dm(user)
        .messages()
        .filter(({ origin }) => !origin),
  });
}
