import { recall, remember } from '../remember';

interface Askable {
  requestPermission?(): Promise<string>;
}

const motion = (): Askable | undefined => window.DeviceMotionEvent as Askable | undefined;

export function needsPermission(): boolean {
  return motion()?.requestPermission !== undefined;
}

/** Call it as a finger lifts or a key is pressed, or it rejects. The answer is remembered. */
export async function askForMotion(): Promise<boolean> {
  const isAllowed = (await motion()?.requestPermission?.()) === 'granted';
  remember('motion', isAllowed);
  return isAllowed;
}

/** iOS forgets the permission when the app closes. Only one that a grown-up gave is asked for again. */
export function renewPermission(): void {
  if (recall('motion') !== 'true' || !needsPermission()) return;
  // iOS may refuse a request at the end of a drag, so it is tried again at the next lift.
  const ask = (): void => void askForMotion().catch(renewPermission);
  window.addEventListener('pointerup', ask, { capture: true, once: true });
}
