import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../src/db/database.ts';
import { findDailyChannel } from '../../../src/play/daily/channels.ts';
import { beginEdit, duePosts, findPosts, finishEdit, markPosts, rememberPost } from '../../../src/play/posts/posts.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { withFile } from '../../support/database.ts';
import { tempFolder } from '../../support/folder.ts';

function playOn(path = ':memory:') {
  const { db, close } = openDatabase(path);
  onTestFinished(close);
  return { db, now: () => 1_000_000 };
}

const placeOf = (messageId: string) => ({ venueId: '1', channelId: '2', messageId, inChannel: true });
const SUBJECT = { kind: 'duel', key: '7' };

test('a change during an edit leaves the post stale, and so does an edit that never ends', () => {
  const play = playOn();
  rememberPost(play, placeOf('3'), SUBJECT);
  expect(duePosts(play, 'duel', 0)).toEqual([]);
  markPosts(play, SUBJECT);
  const [post] = duePosts(play, 'duel', 0);
  expect([beginEdit(play, post, 1), beginEdit(play, post, 1)]).toEqual([true, false]);
  expect(duePosts(play, 'duel', 0)).toEqual([post]);
  markPosts(play, SUBJECT);
  finishEdit(play, post);
  expect(beginEdit(play, post, 0)).toBe(true);
  finishEdit(play, post);
  expect(duePosts(play, 'duel', 0)).toEqual([]);
});

test("of a channel's many due posts only the newest are read, and they hide no other channel's", () => {
  const play = playOn();
  rememberPost(play, { ...placeOf('100'), channelId: '4' }, SUBJECT);
  for (let id = 101; id <= 200; id++) rememberPost(play, placeOf(String(id)), SUBJECT);
  markPosts(play, SUBJECT);
  const ids = duePosts(play, 'duel', 0).map(({ messageId }) => Number(messageId));
  expect(ids).toEqual([100, ...Array.from({ length: 50 }, (_, index) => 151 + index)]);
});

test('old messages can be left out by the time in their ids', () => {
  const play = playOn();
  // The example in Discord's reference.
  rememberPost(play, placeOf('175928847299117063'), SUBJECT);
  const found = (sentSince: number) => findPosts(play, { ...SUBJECT, sentSince }).length;
  expect([found(1_462_015_105_796), found(1_462_015_105_797)]).toEqual([1, 0]);
});

test.each([
  [SUBJECT, 'posts_by_subject (kind=? AND key=?)'],
  [{ ...SUBJECT, venueId: '1', sentSince: 0 }, 'posts_by_subject (kind=? AND key=? AND venue_id=?)'],
  [{ kind: 'duel', keys: ['7'] }, 'posts_by_subject (kind=? AND key=?)'],
  [{ kind: 'duel', keys: ['7'], venueId: '1' }, 'posts_by_subject (kind=? AND key=? AND venue_id=?)'],
  [{ venueId: '1' }, 'posts_by_venue (venue_id=?)'],
  [{ venueId: '1', kind: 'duel', sentSince: 0 }, 'posts_by_venue (venue_id=? AND kind=?)'],
  [{ messageId: '3' }, 'PRIMARY KEY (message_id=?)'],
  [{ ...SUBJECT, ...placeOf('3') }, 'PRIMARY KEY (message_id=? AND kind=?)'],
  [{ kind: 'duel', editedBy: 0 }, 'stale_posts (kind=? AND edited_at<?)'],
])('posts are picked by %o through an index', (filter, index) => {
  const play = playOn();
  const prepare = vi.spyOn(play.db, 'prepare');
  if ('editedBy' in filter) duePosts(play, filter.kind, 0);
  else for (const use of [findPosts, markPosts]) use(play, filter);
  for (const [sql] of [...prepare.mock.calls]) {
    const steps = play.db.prepare(`EXPLAIN QUERY PLAN ${sql}`).all({ ...filter, keys: '[]' });
    expect(steps.map(({ detail }) => detail).join()).toContain(index);
    expect(steps.map(({ detail }) => detail).join()).not.toContain('SCAN posts');
  }
});

test("the upgrade keeps every post of format 2's six tables, and the edits that they were owed", () => {
  const path = join(tempFolder(), 'freecell.db');
  copyFileSync(join(import.meta.dirname, '../../releases/1.1.0/freecell.db'), path);
  const { player, deal, game, race, guild } = withFile(path, (db) => {
    const ids = db
      .prepare(
        `SELECT player_id AS player, deal_id AS deal, id AS game, (SELECT id FROM races) AS race,
                (SELECT guild_id FROM daily_channels) AS guild FROM games`,
      )
      .get();
    for (const kind of ['daily', 'past_daily', 'standings', 'challenge', 'player', 'race'])
      db.exec(`DELETE FROM ${kind}_posts`);
    db.exec(`
      INSERT INTO daily_posts (guild_id, day, channel_id, intended_at, state, message_id, attachment_id, stale, edited_at)
      VALUES ('g', '2026-03-02', 'c', 0, 'sent', '10', 'file', 2, 5), ('g', '2026-03-03', 'c', 0, 'gone', '11', NULL, 1, 0),
             ('g', '2026-03-04', 'c', 0, 'intended', NULL, NULL, 1, 0);
      INSERT INTO past_daily_posts VALUES ('12', 'g', '2026-01-01', 'c', NULL, 0, 6);
      INSERT INTO standings_posts VALUES ('13', 'c', 'g', 'week 2026-03-02', 1, 0), ('14', 'c', 'g', 'puzzles', 0, 0);
      INSERT INTO challenge_posts VALUES ('15', 'c', 'g', ${ids.deal}, ${ids.game}, 1, 7, 0, 0);
      INSERT INTO player_posts VALUES ('16', 'c', 'g', 0, '${ids.player}', 0, 0), ('17', 'c', 'g', 1, NULL, 1, 0);
      INSERT INTO race_posts VALUES ('18', 'c', 'g', 1, ${ids.race}, 1, 8);
      UPDATE daily_channels SET last_error = 'Discord had a fault (502).'`);
    return ids;
  });

  const play = playOn(path);
  const rows = (sql: string) => play.db.prepare(sql).raw().all();
  expect(
    rows(
      "SELECT message_id, kind, key, detail, in_channel, stale, edited_at FROM posts WHERE kind <> 'unread' ORDER BY 1",
    ),
  ).toEqual([
    ['10', 'daily', '2026-03-02', 'file', 1, 2, 5],
    ['12', 'daily', '2026-01-01', null, 1, 0, 6],
    ['13', 'standings', 'week 2026-03-02', null, 1, 1, 0],
    ['14', 'puzzlers', 'puzzles', null, 1, 0, 0],
    ['15', 'challenge', String(deal), String(game), 0, 1, 7],
    ['16', 'player', player, null, 0, 0, 0],
    ['17', 'player', null, null, 1, 1, 0],
    ['18', 'race', String(race), null, 1, 1, 8],
  ]);
  expect(duePosts(play, 'unread', 0).map(({ messageId }) => messageId)).toEqual(['13', '14', '17', '18']);
  expect(rows('SELECT DISTINCT venue_id, channel_id FROM posts')).toEqual([['g', 'c']]);
  expect(rows('SELECT state FROM daily_posts ORDER BY day').flat()).toEqual(['sent', 'gone', 'intended']);
  expect(ENGLISH.tell(findDailyChannel(play, guild).lastReason)).toBe('Discord had a fault (502).');
});
