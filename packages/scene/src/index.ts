export { ScenePlayer } from './player';
export { readScene } from './read';
export * from './report';
export * from './run';
export { checkScene, SCENE_VERSION, type Scene, type SceneStep } from './scene';
