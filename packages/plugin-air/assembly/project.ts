import { COLUMNS, VALUES } from '../src/kernels/constants';
import { read, write } from './lanes';

/** Sixteen waves at a time, so that four sums are in flight and none waits for the last. */
function transform(from: usize, to: usize, sines: usize): void {
  for (let row = COLUMNS; row < VALUES - COLUMNS; row += COLUMNS) {
    for (let wave = 0; wave < COLUMNS; wave += 16) {
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let column = 1; column < COLUMNS - 1; column++) {
        const value = v128.load32_splat(from + ((row + column) << 2));
        const line = sines + ((column * COLUMNS + wave) << 2);
        a = f32x4.add(a, f32x4.mul(value, v128.load(line, 0)));
        b = f32x4.add(b, f32x4.mul(value, v128.load(line, 16)));
        c = f32x4.add(c, f32x4.mul(value, v128.load(line, 32)));
        d = f32x4.add(d, f32x4.mul(value, v128.load(line, 48)));
      }
      write(to, row + wave, a);
      write(to, row + wave + 4, b);
      write(to, row + wave + 8, c);
      write(to, row + wave + 12, d);
    }
  }
}

// biome-ignore format: the fields, then the tables and the working space
export function project(
  windX: usize, windY: usize, inflow: usize,
  sines: usize, pivots: usize, pressure: usize, waves: usize,
): void {
  for (let at = COLUMNS; at < VALUES - COLUMNS; at += 4) {
    const across = f32x4.sub(read(windX, at), read(windX, at - 1));
    const down = f32x4.sub(read(windY, at), read(windY, at - COLUMNS));
    write(pressure, at, f32x4.sub(f32x4.add(across, down), read(inflow, at)));
  }
  transform(pressure, waves, sines);
  for (let at = COLUMNS; at < VALUES - COLUMNS; at += 4) {
    write(waves, at, f32x4.mul(f32x4.sub(read(waves, at), read(waves, at - COLUMNS)), read(pivots, at)));
  }
  for (let at = VALUES - COLUMNS - 4; at >= COLUMNS; at -= 4) {
    write(waves, at, f32x4.sub(read(waves, at), f32x4.mul(read(pivots, at), read(waves, at + COLUMNS))));
  }
  transform(waves, pressure, sines);
  for (let at = 0; at < VALUES; at += 4) {
    const here = read(pressure, at);
    write(windX, at, f32x4.sub(read(windX, at), f32x4.sub(read(pressure, at + 1), here)));
    write(windY, at, f32x4.sub(read(windY, at), f32x4.sub(read(pressure, at + COLUMNS), here)));
  }
}
