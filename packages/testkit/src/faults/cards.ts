import { InputError, type World, within } from '@splodge/kernel';
import { startScene } from '@splodge/scene';
import { type Card, DISCOVERED, iconsOf, recipeOf, type View } from '@splodge/view';
import { expectAmong } from './names';
import type { Observer } from './observer';

/** Throws if the book would leave this card out, draw it blank, or play a hint that does not earn it. */
export function checkCard(
  card: Card,
  world: World,
  views: readonly View[],
  observer: Observer,
): void {
  const { id, scene, needs = [] } = card;
  const { plugins } = world;
  const known = [...views, ...plugins].map((one) => one.id);
  for (const need of needs) within('needs', () => expectAmong('view', need, known));

  const entries = views.flatMap(({ shelf = [], buttons = [] }) => [...shelf, ...buttons]);
  const picture = card.picture?.((name, colour) => {
    within('picture', () =>
      expectAmong(
        'shelf item',
        name,
        entries.map((entry) => entry.id),
      ),
    );
    return iconsOf(views)(name, colour);
  });
  if (picture) observer.checkArt(`the picture of the card '${id}'`, picture);

  const start = () => within('scene', () => startScene({ splodge: 1, ...scene }, { plugins }));
  const stray = scene.steps.findIndex((step) => !recipeOf({ ...scene, steps: [step] }, views));
  if (stray >= 0) {
    // A misspelt name has a better message of its own.
    start();
    const reason =
      "is not the use of a shelf item, a button's command or a slope, so a child cannot repeat it";
    throw new InputError(reason, `scene.steps[${stray}]`);
  }

  // The book hides a card while a plugin that it needs is left out.
  const isLoaded = (name: string): boolean => plugins.some((plugin) => plugin.id === name);
  const recipe = recipeOf(
    scene,
    views.filter((view) => isLoaded(view.id)),
  );
  const hasLevel = world.commandTypes.find('slope') !== undefined;
  if (!recipe?.every(({ entry }) => entry !== 'level' || hasLevel) || !needs.every(isLoaded))
    return;

  const player = start();
  const isThis = (event: { event: string; id: string }) =>
    event.event === DISCOVERED && event.id === id;
  let isEarned = player.report().events.some(isThis);
  player.world.hooks.event.tap('card', (event) => {
    isEarned ||= isThis(event);
  });
  observer.watch(player.world);
  while (!isEarned && !player.isOver) player.step();
  if (!isEarned)
    throw new InputError(
      `its scene does not earn it; the plugin must emit '${DISCOVERED}' with the id '${id}'`,
    );
}
