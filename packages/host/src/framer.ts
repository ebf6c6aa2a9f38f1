import {
  type DrawList,
  DT,
  type Figure,
  type Picture,
  type Pose,
  type Sound,
  TILE,
  type World,
  type WorldEvent,
} from '@splodge/kernel';
import type { Frame, PicturePatch, ToolPose } from '@splodge/view';
import { LayerWatch } from './layer-watch';

/** More than can be told apart. If nobody takes frames, the oldest go. */
const MOST_SOUNDS = 64;
const MOST_EVENTS = 512;

/** Writes the draw list as `Frame.list`, and notices whether it differs from the last one. */
class FlatList implements DrawList {
  /** Frames share this until there is a new figure, so it is replaced and never changed. */
  figures: string[] = [];
  private readonly places = new Map<string, number>();
  private numbers = new Float32Array(1024);
  private length = 0;
  private differs = false;

  /** Returns whether anything is different. */
  refill(world: World): boolean {
    const before = this.length;
    this.length = 0;
    this.differs = false;
    world.hooks.show.call(this);
    return this.differs || this.length !== before;
  }

  add<F extends string>(figure: Figure<F>, pose: Pose<F>, extra?: ArrayLike<number>): void {
    const { id, fields } = figure;
    const extras = extra?.length ?? 0;
    if (!this.places.has(id)) {
      this.places.set(id, this.figures.length);
      this.figures = [...this.figures, id];
    }
    this.push(this.places.get(id) as number);
    this.push(fields.length + extras);
    for (let i = 0; i < fields.length; i++) this.push(pose[fields[i]]);
    for (let i = 0; extra && i < extras; i++) this.push(extra[i]);
  }

  copy(): Float32Array {
    return this.numbers.slice(0, this.length);
  }

  private push(value: number): void {
    if (this.length === this.numbers.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    if (!Object.is(this.numbers[this.length], Math.fround(value))) this.differs = true;
    this.numbers[this.length++] = value;
  }
}

/** Finds the tiles of one picture that have changed since it last looked. */
class PictureFollower {
  private since = 0;
  private version: number | undefined;
  private owesAll = true;
  /** A flag for each tile, and then the numbers of those that were flagged. */
  private readonly changed: Uint16Array;

  constructor(private readonly picture: Picture) {
    this.changed = new Uint16Array((picture.width / TILE) * (picture.height / TILE));
  }

  resendAll(): void {
    this.owesAll = true;
  }

  /** Another page may have reached the same version with other contents. Stamps need no such care. */
  forgetVersion(): void {
    this.version = undefined;
  }

  take(mark: number): PicturePatch | undefined {
    const { picture, since } = this;
    const version = picture.version?.();
    const all = this.owesAll || version !== this.version;
    this.since = mark;
    this.version = version;
    this.owesAll = false;
    let any = all;
    for (let i = 0; !any && i < picture.follows.length; i++)
      any = picture.follows[i].newest > since;
    return any ? this.pack(all ? -1 : since) : undefined;
  }

  /** With `since` below 0, every tile. */
  private pack(since: number): PicturePatch {
    const { id, width, height, planes, format, follows } = this.picture;
    const { changed } = this;
    changed.fill(since < 0 ? 1 : 0);
    for (const { newest, stamps } of follows) {
      if (newest <= since) continue;
      for (let tile = 0; tile < changed.length; tile++) if (stamps[tile] > since) changed[tile] = 1;
    }
    let count = 0;
    for (let tile = 0; tile < changed.length; tile++) if (changed[tile]) changed[count++] = tile;
    const tileBytes = planes * TILE * TILE * (format === 'rgba16f' ? 8 : 4);
    const bytes = new Uint8Array(count * tileBytes);
    for (let at = 0; at < count; at++) bytes.set(this.picture.pack(changed[at]), at * tileBytes);
    return { id, width, height, planes, format, tiles: changed.slice(0, count), bytes };
  }
}

function toolPoses(world: World): ToolPose[] {
  return world.gestures.map((gesture) => {
    const { tool, x, y, vx, vy, size, colour } = gesture;
    const pose = world.tools.find(tool)?.pose?.(gesture) ?? 0;
    const age = gesture.age * DT;
    return { tool, x, y, vx, vy, down: true, age, size, with: gesture.with, colour, pose };
  });
}

const NO_TOOLS: readonly ToolPose[] = [];

function areSame(tools: readonly ToolPose[], others: readonly ToolPose[]): boolean {
  if (tools.length !== others.length) return false;
  for (let at = 0; at < tools.length; at++) {
    let field: keyof ToolPose;
    for (field in tools[at]) if (tools[at][field] !== others[at][field]) return false;
  }
  return true;
}

/** Turns a world into frames that hold only what has changed. It changes nothing in the world. */
export class Framer {
  private readonly pictures: PictureFollower[];
  private readonly list = new FlatList();
  private readonly sounds: Sound[] = [];
  private readonly events: WorldEvent[] = [];
  private watched = new LayerWatch([]);
  private tools: readonly ToolPose[] = NO_TOOLS;
  private owesFrame = true;

  constructor(private readonly world: World) {
    this.pictures = world.pictures.list().map((picture) => new PictureFollower(picture));
    world.hooks.sound.tap('framer', (sound) => {
      if (this.sounds.push({ ...sound }) > MOST_SOUNDS) this.sounds.shift();
    });
    world.hooks.event.tap('framer', (event) => {
      if (this.events.push(event) > MOST_EVENTS) this.events.shift();
    });
    world.hooks.restored.tap('framer', () => {
      this.owesFrame = true;
      for (const picture of this.pictures) picture.forgetVersion();
    });
  }

  /** All that has changed since the last frame, or undefined if only time has. The first has every tile. */
  take(): Frame | undefined {
    const { world, list } = this;
    const mark = world.mark();
    let patches: PicturePatch[] | undefined;
    for (const picture of this.pictures) {
      const patch = picture.take(mark);
      if (!patch) continue;
      patches ??= [];
      patches.push(patch);
    }
    const tools = world.gestures.length > 0 ? toolPoses(world) : undefined;
    const hasMoved = list.refill(world) || !areSame(tools ?? NO_TOOLS, this.tools);
    const layers = this.watched.take(mark);
    const hasNews = this.sounds.length > 0 || this.events.length > 0;
    if (!(hasMoved || patches || layers || hasNews || this.owesFrame)) return undefined;

    this.tools = tools ?? NO_TOOLS;
    this.owesFrame = false;
    return {
      time: world.seconds,
      patches: patches ?? [],
      figures: list.figures,
      list: list.copy(),
      tools: tools ?? [],
      sounds: this.sounds.splice(0),
      ...(this.events.length > 0 && { events: this.events.splice(0) }),
      ...(layers && { layers }),
    };
  }

  /** From now on, frames carry these layers whole. One that the world lacks is left out. */
  watch(ids: readonly string[]): void {
    this.watched = new LayerWatch(this.world.layers.filter(({ id }) => ids.includes(id)));
  }

  /** Makes the next frame whole, for someone who has not seen the earlier ones. */
  resendAll(): void {
    this.owesFrame = true;
    for (const picture of this.pictures) picture.resendAll();
  }
}

/** The buffers that `postMessage` can hand over with a frame, rather than copy. */
export function transferablesOf({ list, patches, layers = [] }: Frame): ArrayBuffer[] {
  const buffers = [list.buffer];
  for (const { tiles, bytes } of patches) buffers.push(tiles.buffer, bytes.buffer);
  for (const { values } of layers) buffers.push(values.buffer);
  return buffers as ArrayBuffer[];
}
