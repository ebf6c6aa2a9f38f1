/** Runs in a page of the app's origin that is not the app. */
function write({ open, filed, settings }) {
  localStorage.clear();
  for (const [name, value] of Object.entries(settings))
    localStorage.setItem(`splodge-${name}`, value);
  const request = indexedDB.open('splodge', 2);
  request.onupgradeneeded = () => {
    const page = (bytes) => ({ bytes: new Uint8Array(bytes), savedAt: 5 });
    request.result.createObjectStore('open').put({ ...page(open), tab: '1-2' }, 'page');
    const table = request.result.createObjectStore('filed', { autoIncrement: true });
    table.createIndex('tab', 'tab');
    for (const bytes of filed) table.add(page(bytes));
    request.result.createObjectStore('thumbnails');
  };
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result.close());
  });
}

/** Replaces all that is stored with a store as release 1.0 laid it out, and opens the app on it. */
export async function writeReleasedStore(app, { open, filed, settings = {} }) {
  const { origin } = new URL(app.url);
  await app.page.goto(new URL('icon.svg', app.url).href);
  // The app writes its journal as it closes, and then says that it is no longer on show.
  await app.page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => key.includes('on-show')),
  );
  await app.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await app.page.evaluate(write, {
    open: [...open],
    filed: filed.map((bytes) => [...bytes]),
    settings,
  });
  await app.load();
}
