const MOMENTUM = 0.9;
const MEMORY = 0.999;
const EPSILON = 1e-3;

/** Fits the weights in place by Adam. Add to `gradient`, then `step`. */
export class Adam {
  readonly gradient: Float32Array;
  readonly #weights: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;
  #steps = 0;

  constructor(weights: Float32Array) {
    this.#weights = weights;
    this.gradient = new Float32Array(weights.length);
    this.#mean = new Float32Array(weights.length);
    this.#square = new Float32Array(weights.length);
  }

  step(rate: number): void {
    const [weights, mean, square, gradient] = [this.#weights, this.#mean, this.#square, this.gradient];
    const size = (rate * Math.sqrt(1 - MEMORY ** ++this.#steps)) / (1 - MOMENTUM ** this.#steps);
    for (let index = 0; index < weights.length; index++) {
      mean[index] = MOMENTUM * mean[index] + (1 - MOMENTUM) * gradient[index];
      square[index] = MEMORY * square[index] + (1 - MEMORY) * gradient[index] * gradient[index];
      weights[index] -= (size * mean[index]) / (Math.sqrt(square[index]) + EPSILON);
    }
    gradient.fill(0);
  }
}

/** The integers that the searches use. It is a new array each time, which tells them to score their piles again. */
export function roundedWeights(weights: Float32Array, scale: number): Int16Array {
  const rounded = new Int16Array(weights.length);
  for (let index = 0; index < weights.length; index++) rounded[index] = Math.floor(weights[index] * scale + 0.5);
  return rounded;
}
