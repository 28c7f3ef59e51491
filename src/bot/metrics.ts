import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

interface Gauges {
  guilds: number;
  hintBacklog: number;
  otherBacklog: number;
  pausedChannels?: number;
  openTables?: number;
}

export interface Metrics {
  readonly registry: Registry;
  /** Both labels must come from a short fixed list, never from what a player sent. */
  interaction(kind: string, outcome: string, seconds: number): void;
  post(outcome: string): void;
  backedUp(at: Date): void;
  /** `gauges` is asked at every scrape. */
  watch(gauges: () => Gauges): void;
}

/** Discord gives up on an answer after three seconds. */
const ANSWER_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];
/** Each goes through every open socket, which with thousands of tables holds up all players. */
const SOCKET_WALKERS = ['handles', 'handles_total', 'resources', 'resources_total'].map(
  (name) => `nodejs_active_${name}`,
);

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const name of SOCKET_WALKERS) registry.removeSingleMetric(name);
  let read = (): Gauges => ({ guilds: 0, hintBacklog: 0, otherBacklog: 0 });

  const interactions = new Counter({
    name: 'freecell_interactions_total',
    help: 'Interactions handled',
    labelNames: ['kind', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'freecell_interaction_seconds',
    help: 'Time taken to handle an interaction',
    labelNames: ['kind'],
    buckets: ANSWER_BUCKETS,
    registers,
  });
  const posts = new Counter({
    name: 'freecell_posts_total',
    help: 'Channel posts',
    labelNames: ['outcome'],
    registers,
  });
  const lastBackup = new Gauge({
    name: 'freecell_last_backup_timestamp_seconds',
    help: 'When the newest daily backup was made',
    registers,
  });
  function watchedGauge(name: string, help: string, field: keyof Gauges): void {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()[field] ?? 0) });
  }
  watchedGauge('freecell_guilds', 'Servers that the bot is in', 'guilds');
  watchedGauge('freecell_open_tables', 'Browser tables that are connected', 'openTables');
  watchedGauge('freecell_paused_channels', 'Servers whose daily post is paused', 'pausedChannels');
  new Gauge({
    name: 'freecell_worker_backlog',
    help: 'Jobs waiting for a worker thread',
    labelNames: ['queue'],
    registers,
    collect() {
      const { hintBacklog, otherBacklog } = read();
      this.set({ queue: 'hint' }, hintBacklog);
      this.set({ queue: 'other' }, otherBacklog);
    },
  });

  return {
    registry,
    interaction(kind, outcome, seconds) {
      interactions.inc({ kind, outcome });
      durations.observe({ kind }, seconds);
    },
    post: (outcome) => posts.inc({ outcome }),
    backedUp: (at) => lastBackup.set(at.getTime() / 1000),
    watch(gauges) {
      read = gauges;
    },
  };
}
