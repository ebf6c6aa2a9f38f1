import type { Shaded, ShadedInputs } from '@splodge/view';
import { BufferImageSource, GlProgram, Mesh, MeshGeometry, Shader, Texture } from 'pixi.js';
import { compileProgram, OWN_LINES } from '../gl/program';

const VERTEX = `#version 300 es
in vec2 aPosition;
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
uniform vec4 uColor;
out vec2 vSquare;
out vec4 vTint;
void main() {
  vSquare = aPosition;
  vTint = uColor;
  vec3 at = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(at.xy, 0.0, 1.0);
}`;

/** Throws a readable error if the view's GLSL is wrong, where pixi would only log and go on. */
export function programFor(gl: WebGL2RenderingContext, { glsl }: Shaded): GlProgram {
  // A view may declare what it is given, or not.
  const given = ['vec4 uValues[4]', 'sampler2D uTexels']
    .filter((uniform) => !glsl.includes(`${uniform};`))
    .map((uniform) => `uniform ${uniform};`);
  const fragment = `#version 300 es
precision highp float;
${given.join('\n')}${OWN_LINES}${glsl}
in vec2 vSquare;
in vec4 vTint;
out vec4 shadedColour;
void main() { shadedColour = shade(vSquare) * vTint; }`;
  gl.deleteProgram(compileProgram(gl, 'a shaded square', VERTEX, fragment));
  return new GlProgram({ vertex: VERTEX, fragment, name: 'shaded' });
}

/** One square with its own values and texels. */
export class ShadedNode {
  readonly mesh: Mesh<MeshGeometry, Shader>;
  private readonly shader: Shader;
  private readonly values = new Float32Array(16);
  private texels: BufferImageSource | undefined;

  constructor(glProgram: GlProgram) {
    const uValues = { value: this.values, type: 'vec4<f32>', size: 4 };
    const resources = { inputs: { uValues }, uTexels: Texture.EMPTY.source };
    this.shader = new Shader({ glProgram, resources });
    const geometry = new MeshGeometry({ positions: Float32Array.of(-1, -1, 1, -1, 1, 1, -1, 1) });
    this.mesh = new Mesh({ geometry, shader: this.shader });
  }

  set({ values, texels }: ShadedInputs): void {
    this.values.fill(0).set(values);
    this.shader.resources.inputs.update();
    if (texels) this.setTexels(texels);
    this.shader.resources.uTexels = (texels && this.texels) ?? Texture.EMPTY.source;
  }

  private setTexels({ width, height, bytes }: NonNullable<ShadedInputs['texels']>): void {
    if (this.texels?.width !== width || this.texels.height !== height) {
      this.texels?.unload();
      this.texels = new BufferImageSource({
        resource: new Uint8Array(width * height * 4),
        width,
        height,
        format: 'rgba8unorm',
        alphaMode: 'no-premultiply-alpha',
        addressModeU: 'repeat',
        addressModeV: 'clamp-to-edge',
      });
    }
    const own = this.texels.resource as Uint8Array;
    let same = 0;
    while (same < own.length && own[same] === bytes[same]) same++;
    if (same === own.length) return;
    own.set(bytes.subarray(0, own.length));
    this.texels.update();
  }
}
