import type { Art, Painter, Shaded } from '@splodge/view';

/** A painter that draws nothing, and only reports the art and the shaders that it is given. */
export function createAssetCollector(
  time: number,
  onArt: (art: Art) => void,
  onShader: (shader: Shaded) => void,
): Painter {
  const skip = (): void => undefined;
  const reported = { sprite: onArt, shadow: onArt, mesh: onArt, shaded: onShader };
  const skipped = { roundShadow: skip, line: skip };
  return { time, reducedMotion: false, ...reported, ...skipped, shadedMesh: onShader };
}
