import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatBoard } from '../src/notation/format-board.ts';
import { numberedDeal } from '../src/rules/deal.ts';
import type { Position } from '../src/rules/position.ts';
import { quickVerdict } from '../src/solver/quick-verdict.ts';
import { VERDICT_BUDGET } from '../src/solver/verdict.ts';
import type { Figure } from './report.ts';
import { timed } from './solver-peers.ts';

const PEER_OPTIONS = '-l lg';
const ONE_CARD_LEFT = 'Foundations: H-K C-K D-K S-Q\n: KS';

/** A process for each board. Null if Freecell Solver is not installed. */
function runPeer(boards: readonly string[]): { verdicts: string[]; seconds: number } | null {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-peer-'));
  try {
    const files = boards.map((board, index) => {
      writeFileSync(join(folder, String(index)), `${board}\n`);
      return join(folder, String(index));
    });
    const each = `fc-solve ${PEER_OPTIONS} -mi ${VERDICT_BUDGET} -sel -m -snx "$board"`;
    const run = timed([
      'sh',
      '-c',
      `command -v fc-solve || exit 127; for board; do ${each}; done; true`,
      'sh',
      ...files,
    ]);
    return (
      run && { verdicts: run.output.match(/is solveable|could not solve|count exceeded/g) ?? [], seconds: run.seconds }
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Both search each position from nothing, with the same budget. The peer is not charged for starting. */
export function verdictsBesidePeer(name: string, positions: readonly Position[]): Figure {
  for (let deal = 1; deal <= 200; deal++) quickVerdict(numberedDeal(deal), VERDICT_BUDGET);
  const before = process.cpuUsage();
  const ours = positions.map((position) => quickVerdict(position, VERDICT_BUDGET).verdict);
  const { user, system } = process.cpuUsage(before);
  const words = (ms: number, undecided: readonly unknown[]) =>
    `${(ms / positions.length).toFixed(2)} ms of CPU each, ${undecided.length} undecided`;
  const figure = {
    name: `  ${positions.length} ${name}, searched alone`,
    measured: words(
      (user + system) / 1000,
      ours.filter((verdict) => verdict === 'unknown'),
    ),
  };
  const peer = runPeer(positions.map(formatBoard));
  const idle = runPeer(positions.map(() => `${ONE_CARD_LEFT}${'\n:'.repeat(7)}`));
  if (!peer || !idle) return { ...figure, peer: 'missing: install freecell-solver-bin for fc-solve' };
  if (peer.verdicts.length !== positions.length) throw new Error('Freecell Solver did not read every board');
  const refuted = ours.filter((verdict, index) => verdict === 'impossible' && peer.verdicts[index] === 'is solveable');
  const undecided = peer.verdicts.filter((verdict) => verdict === 'count exceeded');
  return {
    ...figure,
    peer: `${words(1000 * (peer.seconds - idle.seconds), undecided)}, Freecell Solver ${PEER_OPTIONS}`,
    target: 'the peer wins none that is called lost',
    met: refuted.length === 0,
  };
}
