import type { Db } from './database.ts';

/** For the playground, whose channels start empty in every run. Games, results and standings stay. */
export function forgetPosts(db: Db): void {
  db.exec('DELETE FROM daily_posts; DELETE FROM challenge_posts');
}
