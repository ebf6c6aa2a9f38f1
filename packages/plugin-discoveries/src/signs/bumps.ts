import type { WorldEvent } from '@splodge/kernel';
import type { Body } from '@splodge/plugin-bodies';
import type { Lookout } from '../lookout';

/** The share of a cup's mass below which a ball counts as a little one. */
const LITTLE = 0.25;
/** Cells from its middle within which what presses a fruit must be. */
const PRESS_REACH = 70;

/** What knocks a cup or drops into one, what glue holds, and what bursts a fruit. */
export function watchBumps(lookout: Lookout): void {
  const { context, page, used, notes } = lookout;
  const { countsAs } = context;

  const noteKnock = (ball: Body, cup: Body): void => {
    if (!countsAs(ball, 'ball')) return;
    notes.note('ball-on-cup', cup, cup.owner);
    if (ball.mass < LITTLE * cup.mass) notes.note('little-ball-on-cup', cup, cup.owner);
  };
  if (page.bodies) {
    // Before tipping hears of the bump, since it tells at once of a rattle.
    context.on(
      page.bodies.hooks.bump,
      ({ body, other }) => {
        if (!other || other.kind === body.kind) return;
        if (countsAs(other, 'cup')) noteKnock(body, other);
        else if (countsAs(body, 'cup')) noteKnock(other, body);
      },
      -10,
    );
  }
  const wasKnocked = (note: string, seconds: number, { id }: WorldEvent): boolean => {
    const knock = notes.within(note, seconds);
    return knock !== undefined && knock.owner === page.named(id)?.owner;
  };
  lookout.onEvent('ball-mug', 'tipping.tipped', (event) => wasKnocked('ball-on-cup', 1.5, event));
  lookout.onEvent('marble-mug', 'tipping.rattled', (event) =>
    wasKnocked('little-ball-on-cup', 0, event),
  );
  lookout.onEvent('cup-plop', 'containers.splashed-in');
  lookout.onEvent('glue-holds', 'bodies.glued');

  /** The toy or animal whose press has just burst this fruit. */
  const presserOf = ({ id }: WorldEvent): { kind: string } | undefined => {
    const fruit = page.named(id);
    const press = fruit && notes.near('press', 0, fruit, PRESS_REACH) && notes.within('press', 0);
    return press ? page.owning(press.owner) : undefined;
  };
  const isFruit = (event: WorldEvent): boolean =>
    countsAs(event, 'food') && !countsAs(event, 'egg');
  lookout.onEvent(
    'ball-fruit',
    'lumps.burst',
    (event) => isFruit(event) && countsAs(presserOf(event), 'ball'),
  );
  lookout.onEvent(
    'paw-yolk',
    'lumps.burst',
    (event) => countsAs(event, 'egg') && countsAs(presserOf(event), 'pet'),
  );
  lookout.onEvent('hammer-fruit', 'lumps.burst', (event) => {
    const fruit = isFruit(event) ? page.named(event.id) : undefined;
    return fruit !== undefined && used.near('hammer', 1, fruit, 45) && !presserOf(event);
  });
}
