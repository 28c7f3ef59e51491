/**
 * Serves first the player who has had least, so one long job counts for as much as many short ones. A newcomer starts
 * level with whoever is being served, which puts them ahead of all who have had their turn (start-time fair queueing).
 */
export class FairQueue<Item extends { readonly playerId: string }> {
  readonly #items: Item[] = [];
  /** Only for players who have had more than the level. */
  readonly #had = new Map<string, number>();
  #level = 0;

  get length(): number {
    return this.#items.length;
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  take(): Item | undefined {
    if (this.#items.length === 0) return undefined;
    const had = this.#items.map(({ playerId }) => this.#hadBy(playerId));
    this.#level = Math.min(...had);
    for (const [playerId, cost] of this.#had) if (cost <= this.#level) this.#had.delete(playerId);
    return this.#items.splice(had.indexOf(this.#level), 1)[0];
  }

  /** False if it was not waiting. */
  remove(item: Item): boolean {
    const index = this.#items.indexOf(item);
    return index >= 0 && this.#items.splice(index, 1).length > 0;
  }

  charge(playerId: string, cost: number): void {
    this.#had.set(playerId, this.#hadBy(playerId) + cost);
  }

  /** Returns what was waiting, and forgets what everyone has had. */
  clear(): Item[] {
    this.#had.clear();
    return this.#items.splice(0);
  }

  #hadBy(playerId: string): number {
    return this.#had.get(playerId) ?? this.#level;
  }
}
