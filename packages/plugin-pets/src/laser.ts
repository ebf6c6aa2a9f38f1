import { type Context, DT, type Gesture, isOnPage, MOST_FINGERS } from '@splodge/kernel';
import { distance, type Vec2 } from '@splodge/math';
import { DOT_FIGURE } from './figures';

export interface Dot extends Vec2 {
  owner: number;
  /** 1 while its finger is down. Then it fades, so that a tap is enough to catch a cat's eye. */
  glow: number;
}

const FADE_SECONDS = 0.6;
/** Too quiet to startle anything. */
const CLICK = 0.06;

export function nearestDot(dots: readonly Dot[], from: Readonly<Vec2>): Dot | undefined {
  let nearest: Dot | undefined;
  for (const dot of dots) {
    if (isOnPage(dot.x, dot.y) && (!nearest || distance(dot, from) < distance(nearest, from)))
      nearest = dot;
  }
  return nearest;
}

/** The `laser` tool. Its dot is only light: it presses on nothing and frightens nobody. */
export function addLaser(context: Context<{ dots: Dot[] }>): void {
  const { state, hooks } = context;

  const shine = ({ x, y, owner }: Gesture): void => {
    for (const dot of state.dots) {
      if (dot.owner !== owner) continue;
      dot.x = x;
      dot.y = y;
      dot.glow = 1;
      return;
    }
    if (state.dots.push({ x, y, owner, glow: 1 }) > 2 * MOST_FINGERS) state.dots.shift();
  };

  context.tool({
    id: 'laser',
    down(gesture) {
      shine(gesture);
      context.sound('laser-click', gesture.x, gesture.y, CLICK, gesture.owner);
    },
    move: shine,
    hold: shine,
    cancel({ owner }) {
      state.dots = state.dots.filter((dot) => dot.owner !== owner);
    },
  });

  const fade = (seconds: number): void => {
    for (let at = state.dots.length - 1; at >= 0; at--) {
      state.dots[at].glow -= seconds / FADE_SECONDS;
      if (state.dots[at].glow <= 0) state.dots.splice(at, 1);
    }
  };
  context.onStep('fade', () => fade(DT));
  context.on(hooks.skip, fade);
  context.on(hooks.show, (list) => {
    for (const dot of state.dots) if (isOnPage(dot.x, dot.y)) list.add(DOT_FIGURE, dot);
  });
  context.on(hooks.look, (look) => {
    for (const { x, y, owner } of state.dots) {
      if (isOnPage(x, y))
        look.add({
          id: `laser-dot-${owner}`,
          kind: 'laser-dot',
          x,
          y,
          z: 0,
          vx: 0,
          vy: 0,
          radius: 2,
        });
    }
  });
}
