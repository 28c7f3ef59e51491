import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/db/database.ts';
import { saveDeal } from '../../../src/play/game/deals.ts';
import { recordHelp } from '../../../src/play/help/record.ts';
import { historyOf } from '../../../src/play/history/list.ts';
import { tidy } from '../../../src/play/index.ts';
import { ensurePlayer } from '../../../src/play/player/players.ts';
import { startPractice } from '../../../src/play/practice/practice.ts';
import { descendsFrom } from '../../../src/play/restore/contents.ts';
import { numberedDeal } from '../../../src/rules/deal.ts';
import { ENGLISH } from '../../../src/words/languages.ts';
import { DAY } from '../../support/club.ts';
import { tempFolder } from '../../support/folder.ts';
import { playWith, startPlay } from '../../support/play.ts';

function begin(play, actor, number: number) {
  ensurePlayer(play.db, actor.playerId);
  const deal = saveDeal(play.db, numberedDeal(number), { verdict: 'unknown' }, { importedBy: actor.playerId });
  return { deal, game: startPractice(play, actor, { deal, kind: 'import' }).game };
}

async function passDays(play, clock, days: number) {
  for (let day = 0; day < days; day++) {
    clock.time += DAY;
    await tidy(play);
  }
}

test('a game that was left with no moves is deleted after a week, with its board unless that records help', async () => {
  const { play, clock, ann } = startPlay();
  const ids = (table: string) => play.db.prepare(`SELECT id FROM ${table} ORDER BY id`).pluck().all();
  const played = begin(play, ann.actor, 1);
  await ann.get({ do: 'type', text: '1a' });
  const [untouched, hinted, offline] = [2, 3, 4].map((number) => begin(play, ann.actor, number));
  recordHelp(play, '1', hinted.deal);
  const inHand = begin(play, ann.actor, 5);

  await passDays(play, clock, 7);
  expect(ids('games')).toContain(untouched.game.id);
  await ann.get({ do: 'catchUp', game: offline.game, edits: [{ do: 'move', move: { from: '1', to: 'a', count: 1 } }] });
  await passDays(play, clock, 30);
  expect(ids('games')).toEqual([played, offline, inHand].map(({ game }) => game.id));
  expect(ids('deals')).toEqual([played, hinted, offline, inHand].map(({ deal }) => deal.id));
  expect((await historyOf(play, ann.actor, {})).entries.map(({ id }) => id)).toEqual([offline.game.id, played.game.id]);
});

test('a database still descends from its backup when it has deleted such a game', async () => {
  const [live, backup] = ['live.db', 'backup.db'].map((name) => join(tempFolder(), name));
  const { db, close } = openDatabase(live);
  onTestFinished(close);
  const { play, clock, ann } = startPlay({ db });
  for (const number of [1, 2]) begin(play, ann.actor, number);
  await db.backup(backup);
  await passDays(play, clock, 9);
  expect([db.prepare('SELECT count(*) FROM games').pluck().get(), descendsFrom(live, backup)]).toEqual([1, true]);
});

test('a lapsed lobby is deleted after a week, though no other lapses', async () => {
  const { play, clock, ann } = startPlay();
  const { deal } = begin(play, ann.actor, 1);
  const shuffle = saveDeal(play.db, deal.start, { verdict: 'unknown' });
  play.db.exec(`INSERT INTO races (id, deal_id, venue_id, minutes, phase, due_at) VALUES (1, ${shuffle.id}, '10', 10, 'lapsed', ${clock.time});
                INSERT INTO racers (race_id, player_id, is_racing) VALUES (1, '1', 0)`);
  const counts = () =>
    ['races', 'racers', 'deals'].map((table) => play.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get());
  await passDays(play, clock, 7);
  expect(counts()).toEqual([1, 1, 2]);
  await passDays(play, clock, 1);
  expect(counts()).toEqual([0, 0, 1]);
});

test.each(['1.0.0', '1.1.0'])(
  'every game that release %s holds with moves is in history or in hand',
  async (release) => {
    const path = join(tempFolder(), 'freecell.db');
    copyFileSync(join(import.meta.dirname, '../../releases', release, 'freecell.db'), path);
    const { db, close } = openDatabase(path);
    onTestFinished(close);
    const play = playWith({ db, now: () => Date.parse('2026-04-01') });
    const listed = [];
    for (const playerId of db.prepare('SELECT id FROM players').pluck().all())
      listed.push(...(await historyOf(play, { playerId, guildId: null, venueId: '1' }, {})).entries);
    const ended = `SELECT games.id FROM games JOIN players ON players.id = player_id
    WHERE moves != '' AND (best_moves IS NOT NULL OR games.id IS NOT practice_game) ORDER BY 1`;
    expect(listed.map(({ id }) => id).sort()).toEqual(db.prepare(ended).pluck().all());
    expect(listed.map(({ title, verdict }) => `${ENGLISH.tell(title)}: ${ENGLISH.tell(verdict)}`)).toEqual(
      expect.arrayContaining(['Deal 24: Given up', expect.stringMatching(/^Daily.*: Won$/)]),
    );
  },
);
