import type { Picture, Sound, WorldEvent } from '@splodge/kernel';

/** A tool at a finger, or following a mouse. */
export interface ToolPose {
  tool: string;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** False while it only follows a mouse or a pen in the air. */
  down: boolean;
  /** While it is not `down`: cells to the nearest sprite in the `animals` band. A tool that would look harmful there hides. */
  toAnimal?: number;
  /** Seconds since it came down. */
  age: number;
  size: number;
  with: string;
  colour: string;
  /** What the tool's own `pose` gave, or 0. */
  pose: number;
}

/** The tiles of one picture that have changed. */
export interface PicturePatch
  extends Pick<Picture, 'id' | 'width' | 'height' | 'planes' | 'format'> {
  /** Tile numbers, down each column in turn from the left. */
  tiles: Uint16Array;
  /** The first plane of every tile, then the second, and so on. So tiles in a column are one image. */
  bytes: Uint8Array;
  /** If it is given, `bytes` has only some rows of texels: for each plane of a tile, those whose bits are set here. */
  rows?: Uint16Array;
}

/** All of one layer, row by row. */
export interface LayerCopy {
  readonly id: string;
  /** Page cells along the side of one value. */
  readonly cell: number;
  readonly values: Float32Array;
}

export interface FrameEvent extends WorldEvent {
  /** The kind or the tool that had just acted on the thing, if a plugin told `hooks.cause`. */
  by?: string;
}

/** One update from the simulation to the renderer and the speaker. */
export interface Frame {
  /** Seconds on the page's clock. */
  time: number;
  patches: PicturePatch[];
  /** The ids of the figures that `list` uses. */
  figures: string[];
  /** For each thing: its place in `figures`, how many numbers follow, its fields, and its extras. */
  list: Float32Array;
  /**
   * If it is given, `list` leaves out runs of numbers that the last frame's whole list had. Each run is its
   * start in this whole list, its start in that one, and its length. `applyListChanges` puts them back.
   */
  kept?: Uint32Array;
  tools: ToolPose[];
  sounds: Sound[];
  /** The events since the last frame, if there were any. */
  events?: FrameEvent[];
  /** The ids of all the tools that have run out, if that has changed. */
  spent?: string[];
  /** The watched layers that have changed, if any have. */
  layers?: LayerCopy[];
}
