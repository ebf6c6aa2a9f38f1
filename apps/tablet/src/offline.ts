/// <reference types="vite/client" />

/** Keeps a copy of the app for when there is no network. Over plain HTTP a browser offers no way to. */
export function keepForOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(console.warn);
}
