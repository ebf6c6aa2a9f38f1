// The shapes that the drawings share. Each is a path, or a list of them, in cells.
import { PAGE_WIDTH } from '@splodge/kernel';
import { cos, sin } from '@splodge/math';

/** Paths, nested as deeply as is handy. */
export type Paths = string | readonly Paths[];

const TURN = 2 * Math.PI;

export function flat(paths: Paths): string[] {
  return typeof paths === 'string' ? [paths] : paths.flatMap(flat);
}

function pair(x: number, y: number): string {
  return `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;
}

function mapped(paths: Paths, map: (x: number, y: number) => string): string[] {
  const move = (_: string, x: string, y: string): string => map(Number(x), Number(y));
  return flat(paths).map((path) => path.replace(/(-?[\d.]+) (-?[\d.]+)/g, move));
}

export function times(count: number, draw: (n: number) => Paths): string[] {
  return flat(Array.from({ length: count }, (_, n) => draw(n)));
}

/** Puts (0, 0) at (x, y), turned clockwise. A negative scale faces it the other way. */
export function at(x: number, y: number, paths: Paths, scale = 1, degrees = 0): string[] {
  const [c, s] = [cos((TURN * degrees) / 360), sin((TURN * degrees) / 360)];
  return mapped(paths, (across, down) => {
    const [u, v] = [across * scale, down * Math.abs(scale)];
    return pair(x + c * u - s * v, y + s * u + c * v);
  });
}

/** With its mirror image about an upright line. */
export function both(paths: Paths, x = PAGE_WIDTH / 2): string[] {
  return [...flat(paths), ...mapped(paths, (across, y) => pair(2 * x - across, y))];
}

export function oval(x: number, y: number, wide: number, tall = wide, degrees = 0): string[] {
  const unit = 'M1 0C1 .55 .55 1 0 1 -.55 1 -1 .55 -1 0 -1 -.55 -.55 -1 0 -1 .55 -1 1 -.55 1 0Z';
  const sized = mapped(unit, (u, v) => pair(u * wide, v * tall));
  return at(x, y, sized, 1, degrees);
}

export function solid(paths: Paths): string[] {
  return flat(paths).map((path) => `*${path}`);
}

export function box(x: number, y: number, wide: number, tall: number, round = 4): string[] {
  const [w, h, r] = [wide, tall, round];
  const path = `M${r} 0L${w - r} 0Q${w} 0 ${w} ${r}L${w} ${h - r}Q${w} ${h} ${w - r} ${h}L${r} ${h}Q0 ${h} 0 ${h - r}L0 ${r}Q0 0 ${r} 0Z`;
  return at(x, y, path);
}

/** The point that is a share of the way round an oval, clockwise from its top. */
function round(share: number, wide: number, tall = wide): string {
  return pair(wide * sin(TURN * share), -tall * cos(TURN * share));
}

export function star(
  x: number,
  y: number,
  size: number,
  degrees = 0,
  tips = 5,
  waist = 0.52,
): string[] {
  const corners = times(2 * tips, (n) => round(n / (2 * tips), n % 2 ? waist * size : size));
  return at(x, y, `M${corners.join(' ')}Z`, 1, degrees);
}

/** An oval with a bumpy rim, such as a cloud, a mane or a ring of petals. */
export function frill(
  x: number,
  y: number,
  wide: number,
  tall: number,
  bumps: number,
  depth: number,
): string[] {
  const out = (n: number): string => round(n / bumps, wide + depth, tall + depth);
  const curves = times(
    bumps,
    (n) => `${out(n + 0.05)} ${out(n + 0.95)} ${round((n + 1) / bumps, wide, tall)}`,
  );
  return at(x, y, `M${round(0, wide, tall)}C${curves.join(' ')}Z`);
}

/** From one side of the page to the other. */
export function waves(y: number, count: number, dip: number): string {
  const span = (PAGE_WIDTH + 20) / count;
  const curves = times(
    count,
    (n) => `${pair(span * (n + 0.5) - 10, y + 2 * dip)} ${pair(span * (n + 1) - 10, y)}`,
  );
  return `M-10 ${y}Q${curves.join(' ')}`;
}

export function ground(y: number): string {
  return `M-10 ${y}C90 ${y - 16} 170 ${y - 6} 256 ${y}C340 ${y + 6} 430 ${y + 2} 522 ${y - 12}`;
}

export function eye(x: number, y: number, size = 8): string[] {
  return [
    ...solid(oval(x, y, size, 1.15 * size)),
    ...oval(x - 0.3 * size, y - 0.4 * size, 1.2 + 0.3 * size),
  ];
}

export function smile(x: number, y: number, half: number): string {
  return `M${pair(x - half, y)}Q${pair(x, y + half)} ${pair(x + half, y)}`;
}

export function sun(x: number, y: number, scale = 1): string[] {
  const face = [both(solid(oval(-9, -4, 1.8, 2.4)), 0), smile(0, 6, 11)];
  return at(x, y, [star(0, 0, 48, 0, 11, 0.72), oval(0, 0, 27), face], scale);
}

export function cloud(x: number, y: number, scale = 1): string[] {
  return at(
    x,
    y,
    'M-38 18C-62 18 -62 -12 -36 -10C-36 -36 0 -40 8 -18C22 -32 44 -20 40 -6C62 -6 62 18 40 18Z',
    scale,
  );
}

export function heart(x: number, y: number, scale = 1, degrees = 0): string[] {
  return at(
    x,
    y,
    'M0 -8C8 -24 26 -14 19 2Q14 12 0 21Q-14 12 -19 2C-26 -14 -8 -24 0 -8Z',
    scale,
    degrees,
  );
}

/** It grows from (x, y), upwards unless it is turned. */
export function leaf(x: number, y: number, scale: number, degrees: number): string[] {
  return at(x, y, ['M0 0C-20 -14 -16 -38 0 -54C16 -38 20 -14 0 0Z', 'M0 0L0 -34'], scale, degrees);
}

/** It stands at (x, y). */
export function daisy(x: number, y: number, scale = 1): string[] {
  const parts = [
    'M0 0Q4 -24 0 -50',
    leaf(1, -6, 0.55, 55),
    frill(0, -58, 13, 13, 6, 18),
    oval(0, -58, 8),
  ];
  return at(x, y, parts, scale);
}

export function tree(x: number, y: number, scale = 1): string[] {
  const trunk = 'M-18 0Q-8 -30 -11 -80L11 -80Q8 -30 18 0Q0 5 -18 0Z';
  const apples = [oval(-22, -108, 8), oval(8, -134, 8), oval(22, -98, 8)];
  return at(x, y, [trunk, frill(0, -114, 42, 44, 9, 17), apples], scale);
}
