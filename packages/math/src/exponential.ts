// Built from the four operations alone, which every engine rounds alike.

function powerOfTwo(exponent: number): number {
  let result = 1;
  let factor = exponent < 0 ? 0.5 : 2;
  for (let bits = Math.abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) result *= factor;
    factor *= factor;
  }
  return result;
}

/** eˣ = 2ᵏ·eʳ, with r small enough for a short Taylor series. */
export function exp(x: number): number {
  if (x > 709) return Number.POSITIVE_INFINITY;
  if (x < -708) return 0;
  const k = Math.round(x / Math.LN2);
  const r = x - k * Math.LN2;
  let sum = 1;
  for (let n = 13; n > 0; n--) sum = 1 + sum * (r / n);
  return sum * powerOfTwo(k);
}

/** ln x = k·ln 2 + 2·atanh((m − 1)/(m + 1)), where x = 2ᵏ·m and m is near 1. */
export function log(x: number): number {
  if (x === 0) return Number.NEGATIVE_INFINITY;
  if (!(x > 0)) return Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let m = x;
  let k = 0;
  for (; m > Math.SQRT2; k++) m /= 2;
  for (; m < Math.SQRT1_2; k--) m *= 2;
  const z = (m - 1) / (m + 1);
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n + sum * z * z;
  return k * Math.LN2 + 2 * z * sum;
}

/** `base` to the power of `exponent`. The base must not be negative. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(exponent * log(base));
}

/** The share of a gap that closes in `seconds`, when it shrinks e-fold every `timeConstant`. */
export function easeShare(seconds: number, timeConstant: number): number {
  return 1 - exp(-seconds / timeConstant);
}
