import { LRUCache } from 'lru-cache';
import type { Patch } from './patch.ts';

/** For each look in use. A board then has about five patches to make afresh; twice the memory would save 0.1 ms. */
const MOST_PATCHES = 3000;

const MIXER = 0x9e3779b1;

function hashOf(recipe: Int32Array): number {
  let hash = 0;
  for (let index = 0; index < recipe.length; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ recipe[index], MIXER);
  return hash;
}

function isSame(kept: Int32Array, recipe: Int32Array): boolean {
  let index = 0;
  while (index < recipe.length && kept[index] === recipe[index]) index++;
  return index === recipe.length && index === kept.length;
}

/** The patches last used, by recipe. Two recipes with one hash only take turns in its place. */
export class PatchCache {
  readonly #byHash = new LRUCache<number, { recipe: Int32Array; patch: Patch }>({ max: MOST_PATCHES });

  get(recipe: Int32Array): Patch | null {
    const kept = this.#byHash.get(hashOf(recipe));
    return kept && isSame(kept.recipe, recipe) ? kept.patch : null;
  }

  set(recipe: Int32Array, patch: Patch): void {
    this.#byHash.set(hashOf(recipe), { recipe: recipe.slice(), patch });
  }
}
