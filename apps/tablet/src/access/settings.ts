import { type AccessSetting, recall, remember } from '../remember';

export interface AccessSettings {
  /** How many switches work the app. With 0 there is no scanning. */
  readonly switches: number;
  /** Seconds for which a scan with one switch stays on each thing. */
  readonly dwell: number;
  readonly speaksNames: boolean;
  readonly speaksNews: boolean;
}

const listeners: (() => void)[] = [];

export function accessSettings(): AccessSettings {
  return {
    switches: Number(recall('switches')) || 0,
    dwell: Number(recall('dwell')) || 1.5,
    speaksNames: recall('speaks-names') === 'true',
    speaksNews: recall('speaks-news') === 'true',
  };
}

export function changeAccess(name: AccessSetting, value: number | boolean): void {
  remember(name, value);
  for (const listener of listeners) listener();
}

export function onAccessChange(listener: () => void): void {
  listeners.push(listener);
}
