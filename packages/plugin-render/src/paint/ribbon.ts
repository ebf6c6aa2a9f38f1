/** Radians. A sharper corner is swept round in steps of this size, which makes it round. */
const GENTLE_TURN = 0.4;
const GENTLE = Math.cos(GENTLE_TURN);

/**
 * A strip along some points that is textured with a disc: a half at each end, and its middle
 * column stretched between them. So the edges are smooth with no multisampling.
 */
export class Ribbon {
  /** These are a mesh's arrays. Only `vertexCount` and `indexCount` of them are in use. */
  positions: Float32Array = new Float32Array(0);
  uvs: Float32Array = new Float32Array(0);
  indices: Uint32Array = new Uint32Array(0);
  private rungs = 0;
  private radius = 0;

  get vertexCount(): number {
    return 2 * this.rungs;
  }

  get indexCount(): number {
    return 6 * (this.rungs - 1);
  }

  /** There must be at least one point. */
  follow(points: ArrayLike<number>, radius: number): void {
    this.rungs = 0;
    this.radius = radius;
    let x = points[0];
    let y = points[1];
    let cos = 1;
    let sin = 0;
    for (let i = 2; i + 1 < points.length; i += 2) {
      const dx = points[i] - x;
      const dy = points[i + 1] - y;
      const length = Math.sqrt(dx * dx + dy * dy);
      if (!(length > 0)) continue;
      if (this.rungs === 0) {
        this.rung(x, y, dx / length, dy / length, 0);
        this.rung(x, y, dx / length, dy / length, 0.5);
      } else this.corner(x, y, cos, sin, dx / length, dy / length);
      x = points[i];
      y = points[i + 1];
      cos = dx / length;
      sin = dy / length;
    }
    this.rung(x, y, cos, sin, this.rungs === 0 ? 0 : 0.5);
    this.rung(x, y, cos, sin, 1);
  }

  /** From one heading to the next, each given by its cosine and sine. */
  // biome-ignore format: a point and two headings
  private corner(x: number, y: number, cos: number, sin: number, nextCos: number, nextSin: number): void {
    const alike = cos * nextCos + sin * nextSin;
    if (alike >= GENTLE) {
      // A mitre: half way between the headings, and 1 / cos(turn / 2) times as wide.
      this.rung(x, y, (cos + nextCos) / (1 + alike), (sin + nextSin) / (1 + alike), 0.5);
      return;
    }
    const heading = Math.atan2(sin, cos);
    const turn = Math.atan2(cos * nextSin - sin * nextCos, alike);
    const steps = Math.ceil(Math.abs(turn) / GENTLE_TURN);
    for (let step = 0; step <= steps; step++) {
      const angle = heading + (turn * step) / steps;
      this.rung(x, y, Math.cos(angle), Math.sin(angle), 0.5);
    }
  }

  /** Two vertices across the strip, which sample the disc's column `u`. */
  private rung(x: number, y: number, cos: number, sin: number, u: number): void {
    const at = 4 * this.rungs++;
    if (at === this.positions.length) this.grow();
    const { positions, uvs, radius } = this;
    const middleX = x + (2 * u - 1) * radius * cos;
    const middleY = y + (2 * u - 1) * radius * sin;
    positions[at] = middleX + radius * sin;
    positions[at + 1] = middleY - radius * cos;
    positions[at + 2] = middleX - radius * sin;
    positions[at + 3] = middleY + radius * cos;
    uvs[at] = uvs[at + 2] = u;
    uvs[at + 3] = 1;
  }

  private grow(): void {
    const { positions, uvs } = this;
    const rungs = Math.max(64, 2 * this.rungs);
    this.positions = new Float32Array(4 * rungs);
    this.positions.set(positions);
    this.uvs = new Float32Array(4 * rungs);
    this.uvs.set(uvs);
    this.indices = new Uint32Array(6 * rungs);
    for (let at = 0; at < 2 * rungs; at += 2)
      this.indices.set([at, at + 1, at + 2, at + 1, at + 3, at + 2], 3 * at);
  }
}
