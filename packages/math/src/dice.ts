import { scramble } from './noise';

/** A seeded generator (sfc32) whose whole state is four words, so it can be saved and hashed. */
export class Dice {
  readonly words: Uint32Array = new Uint32Array(4);

  /** Dice with the same seed and different names roll differently. */
  constructor(seed: number, name = '') {
    let mixed = scramble(seed);
    for (let i = 0; i < name.length; i++) mixed = scramble(mixed + name.charCodeAt(i));
    this.words.set([mixed, scramble(mixed + 1), scramble(mixed + 2), 1]);
    for (let i = 0; i < 12; i++) this.roll();
  }

  /** A number that is at least 0 and less than 1. */
  roll(): number {
    const words = this.words;
    const b = words[1];
    const c = words[2];
    const sum = (words[0] + b + words[3]++) >>> 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + sum;
    return sum / 0x100000000;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.roll();
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.roll() * count);
  }

  chance(probability: number): boolean {
    return this.roll() < probability;
  }

  /** Close to a bell curve with mean 0 and deviation 1, and never beyond ±3. */
  bell(): number {
    return 2 * (this.roll() + this.roll() + this.roll()) - 3;
  }
}
