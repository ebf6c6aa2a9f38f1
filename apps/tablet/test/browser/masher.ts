import { Dice } from '@splodge/math';
import { expect } from 'vitest';
import { eventually } from './app';

const FINGERS = 10;
const WINDOWS = [
  [1024, 768],
  [844, 390],
  [568, 320],
  [700, 690],
  [340, 320],
];
/** The buttons by which a child leaves a room. */
const WAY_OUT = /^(Back to|Close$)/;

/** Runs in the browser: the room that is on top, and the controls in it that a finger can reach. */
function lookAround() {
  const room = [...document.querySelectorAll('dialog[open]')].at(-1);
  const controls = [...(room ?? document).querySelectorAll('button, [role=slider]')].flatMap(
    (control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const name = control.ariaLabel ?? control.textContent;
      return control.contains(document.elementFromPoint(x, y)) ? [{ name, x, y }] : [];
    },
  );
  const trouble = document.querySelector('.fault, .notice')?.textContent;
  return { room: room?.className.split(' ').at(-1) ?? 'table', controls, trouble };
}

/** A toddler with ten fingers. The same seed throws the same dice, though a room may open later. */
export class Masher {
  counts = { presses: 0, resizes: 0, mostFingers: 0, steps: 0 };
  pressed = new Set();
  rooms = {};

  constructor(app, seed) {
    this.app = app;
    this.dice = new Dice(seed);
    /** If the world stops, another worker takes its place and the child is shown nothing. */
    this.worker = app.worker();
  }

  any = (list) => list[this.dice.below(list.length)];
  tally = () => ({ ...this.counts, controls: this.pressed.size, movesIn: this.rooms });

  anywhere() {
    const { width, height } = this.app.page.viewportSize();
    return { x: this.dice.between(0, width), y: this.dice.between(0, height) };
  }

  async look() {
    const seen = await this.app.page.evaluate(lookAround);
    expect(seen.trouble).toBeUndefined();
    return seen;
  }

  async move() {
    const { app, dice } = this;
    const { room, controls } = await this.look();
    this.rooms[room] = (this.rooms[room] ?? 0) + 1;
    // One sum in a hundred is guessed, and what lies behind it is not for a child.
    const isTrespassing = controls.some(({ name }) => name === 'Export all');
    if (isTrespassing || dice.chance(room === 'table' ? 0.005 : 0.04)) return this.goHome();

    const roll = dice.roll();
    const finger = this.any([...app.glass.keys()]);
    if (roll < 0.3 && controls.length > 0) await this.pressControl(this.any(controls));
    else if (roll < 0.5 || finger === undefined) await this.press(this.anywhere());
    else if (roll < 0.75) await app.move(this.anywhere(), finger);
    else if (roll < 0.95) await app.up(finger);
    else if (roll < 0.96) await app.cancelTouches();
    else if (roll < 0.98) await this.slap();
    else await this.resize();
    if (room === 'table') await this.letTimePass();
  }

  /** Only by the buttons that a child can see. */
  async goHome() {
    const { app } = this;
    for (const finger of [...app.glass.keys()]) await app.up(finger);
    await eventually(async () => {
      const { room, controls } = await this.look();
      const out = controls.find(({ name }) => WAY_OUT.test(name));
      if (out) await app.tap({ x: out.x, y: out.y });
      return controls.some(({ name }) => name === 'Undo') ? 'home' : `stuck in ${room}`;
    }).toBe('home');
  }

  async press(point) {
    const { app, counts } = this;
    const id = this.dice.below(FINGERS);
    if (app.glass.has(id)) await app.up(id);
    await app.down(point, id);
    counts.presses++;
    counts.mostFingers = Math.max(counts.mostFingers, app.glass.size);
    return id;
  }

  async pressControl({ name, x, y }) {
    this.pressed.add(name.replace(/^Picture \d+/, 'Picture'));
    const id = await this.press({ x, y });
    if (this.dice.chance(0.7)) await this.app.up(id);
  }

  /** Every finger that is not down yet. */
  async slap() {
    const { app, counts } = this;
    for (let id = 0; id < FINGERS; id++) {
      if (app.glass.has(id)) continue;
      await app.down(this.anywhere(), id);
      counts.presses++;
    }
    counts.mostFingers = app.glass.size;
  }

  async resize() {
    const sides = this.any(WINDOWS);
    const [width, height] = this.dice.chance(0.5) ? sides : sides.toReversed();
    await this.app.page.setViewportSize({ width, height });
    this.counts.resizes++;
  }

  /** Software WebGL is slow, so only some moments are drawn. */
  async letTimePass() {
    const steps = 1 + this.dice.below(8);
    await this.app.draw(this.dice.chance(0.08));
    await this.app.step(steps);
    this.counts.steps += steps;
  }
}
