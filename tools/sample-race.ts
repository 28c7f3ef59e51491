import type { RaceScene } from '../src/render/race.ts';

const LENGTH_MS = 600_000;

/** Seconds and cards home. The first two finish, and the winner comes from behind. */
const COURSES = [
  '50:2 95:3 170:7 230:12 290:19 330:30 367:52',
  '20:2 60:6 130:10 210:14 320:17 400:26 450:33 488:52',
  '35:1 80:8 150:11 190:16 300:13 380:20 470:27 560:38',
  '70:2 200:5 340:9 520:17',
  '110:1 260:4 430:6',
];

export function sampleRace(names: readonly string[], medals = 3): RaceScene {
  const racers = names.map((name, place) => {
    const progress = COURSES[place].split(' ').map((point) => {
      const [seconds, cards] = point.split(':').map(Number);
      return [1000 * seconds, cards] as const;
    });
    const [ms, cardsHome] = progress[progress.length - 1];
    const finishMs = cardsHome === 52 ? ms : null;
    return {
      rank: place + 1,
      name,
      finishMs,
      moves: 58 + 23 * place,
      cardsHome,
      usedTable: place !== 1,
      hasMedal: place < medals,
      progress,
    };
  });
  return { racers, lengthMs: LENGTH_MS };
}
