import type { Db } from '../../db/database.ts';

/** For the playground, whose channels start empty in every run. Games, results and standings stay. */
export function forgetPosts(db: Db): void {
  db.exec(
    'DELETE FROM daily_posts; DELETE FROM past_daily_posts; DELETE FROM challenge_posts; DELETE FROM player_posts',
  );
  db.exec('DELETE FROM race_posts; DELETE FROM standings_posts; DELETE FROM command_answers');
  db.exec('DELETE FROM role_holders; DELETE FROM made_roles; DELETE FROM role_orders');
}
