import { DT, rainbowAt, type Sound, type Tool, type World } from '@splodge/kernel';
import type { Frame, FrameEvent, PicturePatch, ToolPose } from '@splodge/view';
import { BufferPool } from './buffer-pool';
import { followCauses } from './causes';
import { FlatList } from './flat-list';
import { LayerWatch } from './layer-watch';
import { PictureFollower } from './picture-follower';
import { Strain } from './strain';

/** More than can be told apart. If nobody takes frames, the oldest go. */
const MOST_SOUNDS = 64;
const MOST_EVENTS = 512;
/** After this many steps with no frame, the figures are listed only once in so many, unless something stirs. */
const DOZES_AFTER = 120;
const DOZING_PERIOD = 12;

function toolPoses(world: World): ToolPose[] {
  return world.gestures.map((gesture) => {
    const { tool, x, y, vx, vy, size, rainbow } = gesture;
    // A rainbow tool keeps its first colour, since a picture for every shade would load too late.
    const colour = rainbow === undefined ? gesture.colour : rainbowAt(rainbow);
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
  private readonly capped: Tool[];
  private readonly list = new FlatList();
  private readonly pool = new BufferPool();
  private readonly strain = new Strain();
  private readonly sounds: Sound[] = [];
  private readonly events: FrameEvent[] = [];
  private watched = new LayerWatch([]);
  private tools: readonly ToolPose[] = NO_TOOLS;
  private spent: string | undefined;
  private owesFrame = true;
  /** The steps of the last frame and of the last listing, and how many commands had run by then. */
  private readonly last = { framed: 0, listed: 0, commands: 0 };

  constructor(private readonly world: World) {
    this.pictures = world.pictures
      .list()
      .map((picture) => new PictureFollower(world, picture, this.pool));
    this.capped = world.tools.list().filter(({ isSpent }) => isSpent);
    world.hooks.sound.tap({ name: 'framer', stage: -1 }, (sound) => {
      if (this.sounds.push({ ...sound }) > MOST_SOUNDS) this.sounds.shift();
    });
    const withCause = followCauses(world);
    world.hooks.event.tap({ name: 'framer', stage: -1 }, (event) => {
      if (this.events.push(withCause(event)) > MOST_EVENTS) this.events.shift();
    });
    world.hooks.restored.tap('framer', () => {
      this.owesFrame = true;
      for (const picture of this.pictures) picture.forgetVersion();
    });
  }

  /**
   * All that has changed since the last frame, or undefined if only time has. The first has every tile.
   * If the world `isLate`, tiles that keep changing far from any finger wait for a later frame. If it is
   * often late, they wait longer, and also in the frames between.
   */
  take(isLate = false): Frame | undefined {
    const { world, list } = this;
    const mark = world.mark();
    const isTouched = world.gestures.length > 0;
    const strain = this.strain.paceFor(isLate);
    // Under a finger, or when it is late, the worker's time matters more than a frame's size.
    const isInHaste = isTouched || strain > 0;
    let patches: PicturePatch[] | undefined;
    for (const picture of this.pictures) {
      const patch = picture.take(mark, strain, isInHaste);
      if (!patch) continue;
      patches ??= [];
      patches.push(patch);
    }
    const tools = isTouched ? toolPoses(world) : undefined;
    const layers = this.watched.take(mark);
    const hasNews = this.sounds.length > 0 || this.events.length > 0;
    if (!(patches || tools || layers || hasNews || this.owesFrame) && this.isDozing())
      return undefined;
    this.last.listed = world.steps;
    this.last.commands = world.log.end;
    const hasMoved = list.refill(world) || !areSame(tools ?? NO_TOOLS, this.tools);
    if (!(hasMoved || patches || layers || hasNews || this.owesFrame)) return undefined;

    this.last.framed = world.steps;
    this.tools = tools ?? NO_TOOLS;
    this.owesFrame = false;
    return {
      time: world.seconds,
      patches: patches ?? [],
      figures: list.figures,
      ...(isTouched ? { list: list.all.slice() } : list.changes()),
      tools: tools ?? [],
      sounds: this.sounds.splice(0),
      ...(this.events.length > 0 && { events: this.events.splice(0) }),
      ...(layers && { layers }),
      ...this.takeSpent(),
    };
  }

  private takeSpent(): Pick<Frame, 'spent'> {
    const spent = this.capped.filter((tool) => tool.isSpent?.()).map(({ id }) => id);
    if (spent.join() === this.spent) return {};
    this.spent = spent.join();
    return { spent };
  }

  /** Listing a full page's things costs more than a step of it at rest. */
  private isDozing(): boolean {
    const { steps, log } = this.world;
    const { framed, listed, commands } = this.last;
    return steps - framed > DOZES_AFTER && steps - listed < DOZING_PERIOD && log.end === commands;
  }

  /** From now on, frames carry these layers whole. One that the world lacks is left out. */
  watch(ids: readonly string[]): void {
    this.watched = new LayerWatch(this.world.layers.filter(({ id }) => ids.includes(id)));
  }

  /** Takes back the buffer of a patch's `bytes` that nobody will read again, to pack a later one in. */
  recycle(buffer: ArrayBuffer): void {
    this.pool.giveBack(buffer);
  }

  /** Forgets the sounds since the last frame. Those of a replay have been heard already. */
  dropSounds(): void {
    this.sounds.length = 0;
  }

  /** Makes the next `take` give a frame, even if only time has changed. */
  demandFrame(): void {
    this.owesFrame = true;
  }

  /** Makes the next frame whole, for someone who has not seen the earlier ones. */
  resendAll(): void {
    this.spent = undefined;
    this.owesFrame = true;
    this.list.forget();
    for (const picture of this.pictures) picture.resendAll();
  }
}

/** The buffers that `postMessage` can hand over with a frame, rather than copy. */
export function transferablesOf({ list, kept, patches, layers = [] }: Frame): ArrayBuffer[] {
  const arrays: (ArrayBufferView | undefined)[] = [list, kept];
  for (const { tiles, rows, bytes } of patches) arrays.push(tiles, rows, bytes);
  for (const { values } of layers) arrays.push(values);
  return arrays.flatMap((array) => (array ? [array.buffer as ArrayBuffer] : []));
}
