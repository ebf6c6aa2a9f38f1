import type { Client } from '@splodge/host';
import type { Visit } from './site';

/** What the child's app offers under `?inspect`. */
export interface Inspected {
  readonly splodge: {
    readonly ask: Client['ask'];
    pause(isPaused: boolean): void;
    framesDrawn(): number;
    isSettled(): boolean;
    toScreen(x: number, y: number): { x: number; y: number };
  };
}

/** Opens the app with its time stopped, and waits until it has nothing more to draw. */
export async function openApp({ page, url }: Visit): Promise<void> {
  await page.goto(`${url}?inspect=paused`, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => {
    const { splodge } = window as Partial<Inspected>;
    return splodge && splodge.framesDrawn() > 0 && splodge.isSettled();
  });
}
