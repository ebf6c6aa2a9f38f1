// Runs in the browser, under a policy that forbids eval. Tests drive it through `rig`.
import { defineFigure } from '@splodge/kernel';
import { art } from '@splodge/view';
import { createRenderer } from '../../src';

const thing = defineFigure('thing', ['x', 'y']);
const canvas = document.body.appendChild(document.createElement('canvas'));
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function readPixels(source) {
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, width, height);
}

const rig = {
  canvas,
  art,
  /** 40 by 20 about its middle: red on the left and blue on the right. */
  flag: art(
    [-20, -10, 40, 20],
    '<rect x="-20" y="-10" width="20" height="20" fill="#f00"/><rect y="-10" width="20" height="20" fill="#00f"/>',
  ),
  white: art([-10, -10, 20, 20], '<rect x="-10" y="-10" width="20" height="20" fill="#fff"/>'),
  /** The only figure's view. */
  paint: () => {},
  changes: 0,
  renderer: undefined,
  image: undefined,

  /** The sheet fills the window, a pixel to a cell. */
  async open(view = {}, options = { alwaysSharp: true }) {
    // Code that the test tool calls directly is excused from the policy.
    await nextTask();
    const figures = [{ figure: thing, draw: (...all) => rig.paint(...all) }];
    rig.renderer = await createRenderer(canvas, [{ id: 'test', figures, ...view }], options);
    rig.renderer.onChange = () => rig.changes++;
    rig.layout();
  },
  /** Starts again on a new canvas, with just these views. */
  async reopen(views) {
    rig.renderer?.dispose();
    rig.renderer = await createRenderer(canvas.cloneNode(), views, { alwaysSharp: true });
    rig.layout();
  },
  layout(page = {}, window = {}) {
    const sheet = { x: 0, y: 0, scale: 1, turned: false, ...page };
    rig.renderer.layout({ width: 512, height: 384, pixelRatio: 1, ...window, page: sheet });
  },
  apply(frame = {}) {
    const list = Float32Array.of(0, 2, 0, 0);
    const blank = { time: 0, patches: [], figures: ['thing'], list, tools: [], sounds: [] };
    rig.renderer.apply({ ...blank, ...frame });
  },
  draw() {
    const drew = rig.renderer.draw();
    if (drew) rig.image = readPixels(rig.renderer.canvas);
    return drew;
  },
  async show(frame) {
    await nextTask();
    rig.apply(frame);
    await rig.renderer.ready();
    rig.draw();
  },
  async capture(width) {
    rig.image = readPixels(await createImageBitmap(await rig.renderer.capture(width)));
  },
  /** Resolves once the renderer has heard. Nothing restores the context. */
  lose() {
    const { canvas } = rig.renderer;
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    return new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
  },
  async until(holds) {
    while (!holds()) await nextTask();
  },
  /** From now on the driver rejects every shader whose source holds this text. */
  reject(text) {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, glsl) {
      shaderSource.call(this, shader, glsl.includes(text) ? `${glsl} rejected` : glsl);
    };
  },
  /** From now on this call does nothing, and raises the error that a driver with no memory would. */
  refuse(call) {
    const errors = new Set();
    WebGL2RenderingContext.prototype[call] = () => errors.add(0x505);
    WebGL2RenderingContext.prototype.getError = () => (errors.delete(0x505) ? 0x505 : 0);
  },
  /** Tiles of the picture 'ink', whose first plane is green and whose second is `texel`. */
  patch(tiles, texel, format = 'rgba8') {
    const isHalf = format === 'rgba16f';
    const green = isHalf ? [0, 0x3c00, 0, 0x3c00] : [0, 255, 0, 255];
    const values = [green, texel].flatMap((one) =>
      Array(256 * tiles.length)
        .fill(one)
        .flat(),
    );
    const bytes = new Uint8Array((isHalf ? Uint16Array : Uint8Array).from(values).buffer);
    const shape = { width: 512, height: 384, planes: 2, format };
    return { id: 'ink', ...shape, tiles: Uint16Array.from(tiles), bytes };
  },
  /** A sheet that shows the second plane of 'ink'. */
  surface(more = {}) {
    const glsl = `vec4 shade(vec2 cell) {
      return vec4(texture(uInk, vec3(cell / vec2(512.0, 384.0), 1.0)).rgb, 1.0);
    }`;
    return { id: 'ink', band: 'sheet', glsl, pictures: { uInk: 'ink' }, reach: 1, ...more };
  },
  tool(more = {}) {
    const still = { x: 100, y: 100, vx: 0, vy: 0, age: 0, size: 0.4, pose: 0 };
    return { tool: 'wand', ...still, down: true, with: '', colour: '', ...more };
  },
};

document.addEventListener('securitypolicyviolation', (event) =>
  reportError(new Error(`the policy blocked ${event.blockedURI}`)),
);
globalThis.rig = rig;
