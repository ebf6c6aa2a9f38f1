import { type Client, toScreen } from '@splodge/host';
import type { Stage } from './stage';

/** With `?inspect` in the address, `window.splodge` lets a test or a developer ask the world things. */
export function offerInspection(client: Client, stage: Stage): void {
  const query = new URLSearchParams(location.search);
  const flag = query.get('inspect');
  if (flag === null) return;
  if (flag === 'paused') client.setPaused(true);
  const draw = (isDrawing: boolean): void => {
    stage.isDrawing = isDrawing;
    stage.request();
  };
  draw(!query.has('blind'));
  const splodge = {
    draw,
    ask: client.ask.bind(client),
    pause: client.setPaused.bind(client),
    framesDrawn: () => stage.renderer.framesDrawn,
    isSettled: () => stage.renderer.isSettled,
    toScreen: (x: number, y: number) => stage.page && toScreen(stage.page, x, y),
  };
  Object.assign(window, { splodge });
}
