import { scramble } from './noise';

/** A 64-bit hash of plain data. It tells pages apart, but is not cryptographic. */
export class Hasher {
  private low = 0x811c9dc5 | 0;
  private high = 0x1b873593;
  private readonly number = new Float64Array(1);
  private readonly numberWords = new Int32Array(this.number.buffer);

  /** Neither the order of an object's keys nor a key that holds `undefined` counts. */
  add(value: unknown): this {
    if (typeof value === 'number') {
      // Engines give NaN different bits, and JSON drops the sign of −0.
      if (Number.isNaN(value)) return this.add('NaN');
      this.number[0] = value + 0;
      this.words(this.numberWords);
    } else if (typeof value === 'string') {
      this.words(Int32Array.from(value, (letter) => letter.codePointAt(0) ?? 0));
    } else if (ArrayBuffer.isView(value)) {
      const { buffer, byteOffset, byteLength } = value;
      const isWhole = byteOffset % 4 === 0 && byteLength % 4 === 0;
      this.words(
        isWhole
          ? new Int32Array(buffer, byteOffset, byteLength / 4)
          : new Int32Array(new Uint8Array(buffer, byteOffset, byteLength)),
      );
    } else if (Array.isArray(value)) {
      this.add(value.length);
      for (const item of value) this.add(item);
    } else if (typeof value === 'object' && value !== null) {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      this.add(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
    } else {
      this.add(String(value ?? null));
    }
    return this;
  }

  digest(): string {
    const halves = [scramble(this.high ^ scramble(this.low)), scramble(this.low)];
    return halves.map((half) => half.toString(16).padStart(8, '0')).join('');
  }

  private words(words: Int32Array): void {
    let low = this.low ^ words.length;
    let high = this.high;
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low = (low << 13) | (low >>> 19);
      high = (Math.imul(high ^ (high >>> 15), 0x85ebca77) + low) | 0;
    }
    this.low = low;
    this.high = high;
  }
}
