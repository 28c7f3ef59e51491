/** One measured figure. `met` is left out where there is no target. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly peer?: string;
  readonly target?: string;
  readonly met?: boolean;
}

export type Benchmark = () => Promise<Figure[]>;

/** The value that `share` of the samples do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function formatFigure({ name, measured, peer, target, met }: Figure): string {
  const mark = met === undefined ? '    ' : met ? 'ok  ' : 'MISS';
  const notes = [target && `target ${target}`, peer && `peer ${peer}`].filter(Boolean).join('; ');
  return `${mark} ${name}: ${measured}${notes && ` (${notes})`}`;
}

/** A number from the environment, for a shorter trial. */
export function setting(name: string, usual: number): number {
  const value = Number(process.env[name] ?? usual);
  if (!(value >= 0)) throw new Error(`${name} must be a number, such as ${usual}.`);
  return value;
}
