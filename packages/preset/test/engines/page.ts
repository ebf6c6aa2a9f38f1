// Runs in any JavaScript engine: it needs nothing but the language and WebAssembly.
import { runScene } from '@splodge/scene';
import { plugins } from '../../src';

globalThis.hashesOf = (scenes, wasm) =>
  Object.fromEntries(
    Object.entries(scenes).map(([name, scene]) => [name, runScene(scene, { plugins, wasm }).hash]),
  );
