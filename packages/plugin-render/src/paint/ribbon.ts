/** Radians. A sharper corner is swept round in steps of this size, which makes it round. */
const GENTLE_TURN = 0.4;

export interface Triangles {
  readonly positions: number[];
  readonly uvs: number[];
  readonly indices: number[];
}

/**
 * A strip along the points that wears a picture of a disc: a half at each end, and its middle
 * column stretched between them. So the edges are smooth with no multisampling.
 */
export function ribbon(points: ArrayLike<number>, radius: number, out: Triangles): Triangles {
  const { positions, uvs, indices } = out;
  positions.length = uvs.length = indices.length = 0;
  const rung = (x: number, y: number, heading: number, u: number, reach = radius): void => {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const [atX, atY] = [x + (2 * u - 1) * radius * cos, y + (2 * u - 1) * radius * sin];
    const at = positions.length / 2;
    positions.push(atX + reach * sin, atY - reach * cos, atX - reach * sin, atY + reach * cos);
    uvs.push(u, 0, u, 1);
    if (at > 0) indices.push(at - 2, at - 1, at, at - 1, at + 1, at);
  };
  if (points.length < 2) return out;

  let [x, y] = [points[0], points[1]];
  let heading: number | undefined;
  for (let i = 2; i + 1 < points.length; i += 2) {
    if (points[i] === x && points[i + 1] === y) continue;
    const next = Math.atan2(points[i + 1] - y, points[i] - x);
    if (heading === undefined) {
      rung(x, y, next, 0);
      rung(x, y, next, 0.5);
    } else {
      const turn = Math.atan2(Math.sin(next - heading), Math.cos(next - heading));
      const steps = Math.ceil(Math.abs(turn) / GENTLE_TURN);
      if (steps <= 1) rung(x, y, heading + turn / 2, 0.5, radius / Math.cos(turn / 2));
      else for (let k = 0; k <= steps; k++) rung(x, y, heading + (turn * k) / steps, 0.5);
    }
    [x, y, heading] = [points[i], points[i + 1], next];
  }
  rung(x, y, heading ?? 0, heading === undefined ? 0 : 0.5);
  rung(x, y, heading ?? 0, 1);
  return out;
}
