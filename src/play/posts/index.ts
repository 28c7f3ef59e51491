// The one record of the messages that the bot keeps up to date.
export { awaitsRace, retryDeletion, saveCommandAnswer } from './command-answers.ts';
export { forgetPosts } from './forget-posts.ts';
export { markPostsNaming, PUZZLE_PERIOD, savePlayerPost } from './named-posts.ts';
export {
  beginEdit,
  type DailyPost,
  dropIntent,
  findDailyPost,
  finishEdit,
  markSent,
  markUnknown,
  POST_TABLES,
  type PostIntent,
  type PostKey,
  type PostPlace,
  type PostTable,
  postponeEdit,
  postsWhere,
  prunePosts,
  reopenMovedPost,
  type StalePost,
  saveIntent,
  skipEdit,
  stalePosts,
  stopEditing,
  stopEditingIn,
  UNKNOWN_ATTACHMENT,
} from './posts.ts';
export { markChallengePost, markChallengePosts, markDailyPosts, markServerPosts } from './stale-posts.ts';
