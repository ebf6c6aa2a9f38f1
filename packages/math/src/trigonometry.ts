// Built from the four operations and sqrt alone, which every engine rounds alike.

const HALF_PI = Math.PI / 2;
// π/2 in two parts, so that taking away whole quarter turns loses no digits.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

// The two Taylor series, in s = x². Within ±π/4 the terms that are left out are below the last digit.
function sineSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
  return x - x * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
}

function cosineSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000)));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320 - s * tail))));
}

/** The sine of `angle` plus a whole number of quarter turns. */
function turnedSine(angle: number, quarterTurns: number): number {
  const whole = Math.floor(angle * (1 / HALF_PI) + 0.5);
  const x = angle - whole * HALF_PI_HIGH - whole * HALF_PI_LOW;
  const quadrant = (whole + quarterTurns) & 3;
  const value = quadrant & 1 ? cosineSeries(x) : sineSeries(x);
  return quadrant < 2 ? value : -value;
}

export function sin(angle: number): number {
  return turnedSine(angle, 0);
}

export function cos(angle: number): number {
  return turnedSine(angle, 1);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

export function atan(slope: number): number {
  if (Math.abs(slope) > 1) return Math.sign(slope) * HALF_PI - atan(1 / slope);
  // Halving the angle twice makes the series short.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n - sum * x * x;
  return 4 * x * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * HALF_PI;
  const angle = atan(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

export function asin(sine: number): number {
  return atan2(sine, Math.sqrt(1 - sine * sine));
}

export function acos(cosine: number): number {
  return atan2(Math.sqrt(1 - cosine * cosine), cosine);
}
