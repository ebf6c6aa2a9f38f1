import { type Client, toScreen } from '@splodge/host';
import type { Display } from './display';

/** With `?inspect` in the address, `window.splodge` lets a test or a developer ask the world things. */
export function offerInspection(client: Client, display: Display): void {
  const query = new URLSearchParams(location.search);
  const flag = query.get('inspect');
  if (flag === null) return;
  if (flag === 'paused') client.setPaused(true);
  const draw = (isDrawing: boolean): void => {
    display.isDrawing = isDrawing;
    display.request();
  };
  draw(!query.has('blind'));
  const splodge = {
    draw,
    ask: client.ask.bind(client),
    pause: client.setPaused.bind(client),
    framesDrawn: () => display.renderer.framesDrawn,
    isSettled: () => display.renderer.isSettled,
    toScreen: (x: number, y: number) => display.page && toScreen(display.page, x, y),
  };
  Object.assign(window, { splodge });
}
