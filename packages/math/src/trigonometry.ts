// Built from the four operations and sqrt alone, which every engine rounds alike.

const HALF_PI = Math.PI / 2;
// π/2 in two parts, so that taking away whole quarter turns loses no digits.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

/** The sine of `angle` plus a whole number of quarter turns, by Taylor series within ±π/4. */
function turnedSine(angle: number, quarterTurns: number): number {
  const whole = Math.round(angle / HALF_PI);
  const x = angle - whole * HALF_PI_HIGH - whole * HALF_PI_LOW;
  const quadrant = (whole + quarterTurns) & 3;
  const isCosine = (quadrant & 1) === 1;
  let sum = 1;
  for (let n = isCosine ? 16 : 17; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1));
  const value = isCosine ? sum : sum * x;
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
