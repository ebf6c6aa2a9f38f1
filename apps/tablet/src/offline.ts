/// <reference types="vite/client" />

/** Keeps a copy of the app for when there is no network. Browsers do not allow this over plain HTTP. */
export function keepForOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(console.warn);
}
