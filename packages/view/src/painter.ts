import type { Art } from './art';

/** Depth bands, from the paper up. Within one, later calls lie on top of earlier ones. */
export const BANDS = [
  'sheet',
  'flat',
  'shadows',
  'things',
  'animals',
  'air',
  'tools',
  'overlay',
] as const;
export type Band = (typeof BANDS)[number];

/** Everything is in cells and radians. The painter keeps no reference to what it is given. */
export interface Placement {
  x: number;
  y: number;
  angle?: number;
  /** Along the picture's own axes, before it is turned. A negative scale mirrors. */
  scaleX?: number;
  scaleY?: number;
  alpha?: number;
  /** 0xrrggbb, multiplied in. */
  tint?: number;
  /** The default is 'things'. */
  band?: Band;
}

export interface Stroke {
  width: number;
  /** 0xrrggbb. */
  colour: number;
  alpha?: number;
  band?: Band;
}

/** Triangles on the page textured with a picture. `uvs` run from 0 to 1 over the picture's box. */
export interface Mesh {
  positions: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
}

/**
 * A square that is coloured pixel by pixel, for what no flat picture can show, such as a turning ball.
 * Its GLSL ES 3.00 defines `vec4 shade(vec2 p)`, where p runs from −1 to 1 along the placement's axes,
 * and returns premultiplied colour. It is given `uniform vec4 uValues[4]` and `uniform sampler2D uTexels`.
 */
export interface Shaded {
  readonly glsl: string;
}

export interface ShadedInputs {
  /** Up to 16 numbers. */
  values: ArrayLike<number>;
  /** A small RGBA image, filtered smoothly; it wraps across and not down. */
  texels?: { width: number; height: number; bytes: Uint8Array };
}

export interface MeshInputs extends Pick<Placement, 'alpha' | 'band'> {
  /** Up to 16 numbers. */
  values: ArrayLike<number>;
  /** The id of a picture that has one plane, and that no surface reads. */
  picture: string;
}

/** All that a view draws with. Every frame is painted afresh. */
export interface Painter {
  /** Seconds on the page's clock. */
  readonly time: number;
  /** The child has asked for less motion: leave out wobbles that mean nothing. */
  readonly reducedMotion: boolean;
  /** What is drawn now is being stood upright on a turned sheet. See `seenWay`. */
  readonly isTurned?: boolean;
  sprite(art: Art, placement: Placement): void;
  /** The shadow of a picture that is `z` cells up. It moves away from the light and softens with height. */
  shadow(art: Art, placement: Placement, z: number): void;
  /** The shadow of a disc that is `z` cells up. */
  roundShadow(x: number, y: number, radius: number, z: number): void;
  /** `points` are x, y, x, y and so on. Ends and joins are round. */
  line(points: ArrayLike<number>, stroke: Stroke): void;
  mesh(art: Art, mesh: Mesh, look?: Pick<Placement, 'alpha' | 'tint' | 'band'>): void;
  /** Triangles textured with the sheet as it looks now. `uvs` run from 0 to 1 over the page. A painter that shows no sheet lacks it. */
  sheet?(mesh: Mesh, look?: Pick<Placement, 'alpha' | 'tint' | 'band'>): void;
  /** The square reaches one cell each way from the placement, so scale it by a radius. */
  shaded(shaded: Shaded, placement: Placement, inputs: ShadedInputs): void;
  /** Shades a mesh. `uTexels` is a plugin's `Picture`, and p runs from −1 to 1 as the mesh's `uvs` do from 0 to 1. */
  shadedMesh(shaded: Shaded, mesh: Mesh, inputs: MeshInputs): void;
}

/** How much larger a thing is drawn when it is `z` cells nearer to the eye. */
export function nearness(z: number): number {
  return 1 + Math.min(z, 150) / 220;
}
