/**
 * Cells for `takeAll`, `giveAll`, `clearAll` and their like, which are several times as quick as a call
 * for each cell. Keep one and use it again.
 */
export class CellList {
  count = 0;
  cells: Int32Array = new Int32Array(64);
  weights: Float64Array = new Float64Array(64);
  /** For a touch that holds on to goop more or less well than to the rest. */
  goopWeights: Float64Array = new Float64Array(64);
  /** The offset of each cell's parcel in the load. */
  ats: Int32Array = new Int32Array(64);

  clear(): void {
    this.count = 0;
  }

  /** `weight` is how fully the cell is touched, from 0 to 1. A cell may be listed more than once. */
  add(cell: number, weight: number, at = 0, goopWeight: number = weight): void {
    const n = this.count++;
    if (n === this.cells.length) this.grow();
    this.cells[n] = cell;
    this.weights[n] = weight;
    this.goopWeights[n] = goopWeight;
    this.ats[n] = at;
  }

  private grow(): void {
    this.cells = Int32Array.from([...this.cells, ...this.cells]);
    this.weights = Float64Array.from([...this.weights, ...this.weights]);
    this.goopWeights = Float64Array.from([...this.goopWeights, ...this.goopWeights]);
    this.ats = Int32Array.from([...this.ats, ...this.ats]);
  }
}
