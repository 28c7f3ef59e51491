// The one record of the messages that the bot keeps up to date.
export { ANSWER_POST, disownAnswers, rememberAnswer, retryDeletion, UNREAD_POST } from './answers.ts';
export {
  beginEdit,
  disownPosts,
  dropPosts,
  duePosts,
  findPosts,
  finishEdit,
  markAndListPosts,
  markPosts,
  type Post,
  type PostFilter,
  type PostPlace,
  rememberPost,
  rescheduleEdits,
  type Subject,
  skipEdit,
} from './posts.ts';
