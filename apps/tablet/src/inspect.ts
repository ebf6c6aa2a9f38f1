import { type Client, toScreen } from '@splodge/host';
import type { Stage } from './stage';

/** With `?inspect` in the address, `window.splodge` lets a test or a developer ask the world things. */
export function offerInspection(client: Client, stage: Stage): void {
  const flag = new URLSearchParams(location.search).get('inspect');
  if (flag === null) return;
  if (flag === 'paused') client.setPaused(true);
  const splodge = {
    ask: client.ask.bind(client),
    pause: client.setPaused.bind(client),
    framesDrawn: () => stage.renderer.framesDrawn,
    isSettled: () => stage.renderer.isSettled,
    toScreen: (x: number, y: number) => stage.page && toScreen(stage.page, x, y),
  };
  Object.assign(window, { splodge });
}
