import { type Contact, DT, gapToFoot, isOnPage } from '@splodge/kernel';
import { clamp, cos, easeShare, footReach, noise, sin, TAU } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import { createLoad, ONE, type Paper, SLOT, SOLUTES } from '@splodge/plugin-paper';
import type { SudsEvent } from './events';
import { POP_SECONDS } from './figures';
import type { Bubble, SudsContext } from './state';

/** One more pops the oldest. */
export const MOST_BUBBLES = 80;
/** Cells. They are blown at this height, and sink at so many cells/s until they rest on the paper. */
const BLOWN_AT = 16;
const SINKING = 1.3;
/** A bubble takes up the air's speed in about half a second. */
const FOLLOWING = easeShare(DT, 0.5);
/** Cells/s of draughts too small for the wind's grid. */
const DRAUGHT = 16;
/** Cells³ of soapy water in each cell of a bubble's radius. It leaves them as a ring of specks. */
const FILM = 0.1;
const SPECKS = 7;

/** Whatever comes down passes through the bubble; anything else has to stand as high as it floats. */
function reaches(contact: Contact, bubble: Bubble): boolean {
  const top = contact.z + Math.max(contact.height, 3 * contact.radius);
  if (contact.vz >= 0 && (top < bubble.z || contact.z > bubble.z + 2 * bubble.radius)) return false;
  return gapToFoot(contact, bubble.x, bubble.y) < 0.85 * bubble.radius;
}

export class Bubbles {
  private readonly wind = { x: 0, y: 0 };
  private readonly film = createLoad();

  constructor(
    private readonly context: SudsContext,
    private readonly paper: Paper,
    private readonly air: Air | undefined,
  ) {}

  add(bubble: Pick<Bubble, 'id' | 'x' | 'y' | 'vx' | 'vy' | 'radius'>): void {
    const { state, dice } = this.context;
    if (state.bubbles.length === MOST_BUBBLES) this.pop(0);
    const { id, x, y, vx, vy, radius } = bubble;
    state.bubbles.push({
      id,
      x,
      y,
      z: BLOWN_AT,
      vx,
      vy,
      radius,
      age: 0,
      lasts: dice.between(11, 20),
    });
  }

  press(contact: Contact): void {
    const { bubbles } = this.context.state;
    const reach = footReach(contact);
    for (let i = bubbles.length - 1; i >= 0; i--) {
      const { x, radius } = bubbles[i];
      if (Math.abs(x - contact.x) < reach + radius && reaches(contact, bubbles[i])) this.pop(i);
    }
  }

  step(): void {
    const { bubbles, pops } = this.context.state;
    for (let i = 0; i < pops.length; i++) pops[i].age += DT;
    while (pops.length > 0 && pops[0].age > POP_SECONDS) pops.shift();
    for (let i = bubbles.length - 1; i >= 0; i--) {
      const bubble = bubbles[i];
      this.drift(bubble);
      if (bubble.age > bubble.lasts) this.pop(i);
      else if (!isOnPage(bubble.x, bubble.y)) this.remove(i, 'left');
    }
  }

  skip(seconds: number): void {
    const { bubbles } = this.context.state;
    for (let i = bubbles.length - 1; i >= 0; i--) {
      bubbles[i].age += seconds;
      if (bubbles[i].age > bubbles[i].lasts) this.remove(i, 'popped');
    }
  }

  private drift(bubble: Bubble): void {
    const { wind } = this;
    if (this.air) this.air.windAt(bubble.x, bubble.y, wind);
    else wind.x = wind.y = 0;
    const draught = 2 * DRAUGHT * Math.min(1, bubble.z / 4, bubble.age / 2);
    const own = Math.floor(1000 * bubble.lasts);
    bubble.vx +=
      FOLLOWING * (wind.x + draught * (noise(0.5 * bubble.age, 0, own) - 0.5) - bubble.vx);
    bubble.vy +=
      FOLLOWING * (wind.y + draught * (noise(0.5 * bubble.age, 9, own) - 0.5) - bubble.vy);
    bubble.x += bubble.vx * DT;
    bubble.y += bubble.vy * DT;
    bubble.z = Math.max(0, bubble.z - SINKING * DT);
    bubble.age += DT;
  }

  private pop(index: number): void {
    const { context, paper, film } = this;
    const { x, y, z, radius } = context.state.bubbles[index];
    this.remove(index, 'popped');
    context.state.pops.push({ x, y, z, radius, age: 0 });
    context.sound('bubble-pop', x, y, 0.14, 0, clamp(9 / radius, 0.7, 1.8));

    paper.make(film, 'bubble', 'water', FILM * radius);
    film[SLOT.solutes + SOLUTES.indexOf('soap')] = Math.round(0.1 * FILM * radius * ONE);
    for (let left = SPECKS; left > 0; left--) {
      const angle = (TAU * (left + context.dice.roll())) / SPECKS;
      paper.print(x + radius * cos(angle), y + radius * sin(angle), 0.5, film, 1 / left);
    }
  }

  private remove(index: number, event: SudsEvent): void {
    const [{ id }] = this.context.state.bubbles.splice(index, 1);
    this.context.emit(event, id, 'bubble');
  }
}
