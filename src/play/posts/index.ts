// The one record of the messages that the bot keeps up to date.
export { ANSWER_POST, disownAnswers, rememberAnswer, UNREAD_POST } from './answers.ts';
export {
  beginEdit,
  type ChannelPlace,
  disownPosts,
  dropPosts,
  duePosts,
  findPosts,
  finishEdit,
  markAndListPosts,
  markPosts,
  markPostsAbout,
  type Post,
  type PostFilter,
  type PostPlace,
  rememberPost,
  rescheduleEdits,
  resumeEdits,
  type Subject,
  setInChannel,
  skipEdit,
} from './posts.ts';
