/**
 * Runs in the page. Afterwards `isFull` fills IndexedDB, `room` is the most bytes that it takes in one page,
 * `hasNoSpare` leaves no room for a page anywhere else, and `isLost` breaks IndexedDB as Safari does, until
 * the next load. So does `&lost` in the address.
 */
export function faultyStore() {
  const full = () => new DOMException('the quota is used up', 'QuotaExceededError');
  const lost = () => new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  const guard = (owner, name, check) => {
    const real = owner[name];
    owner[name] = function (...args) {
      const error = check.apply(this, args);
      if (error) throw error;
      return real.apply(this, args);
    };
  };
  window.isLost = location.search.includes('lost');
  guard(IDBFactory.prototype, 'open', () => window.isLost && lost());
  guard(IDBDatabase.prototype, 'transaction', function () {
    window.connection ??= this;
    return window.isLost && lost();
  });
  for (const name of ['put', 'add'])
    guard(
      IDBObjectStore.prototype,
      name,
      ({ bytes }) => (window.isFull || bytes?.length > window.room) && full(),
    );
  if (window.Cache) guard(Cache.prototype, 'put', () => window.hasNoSpare && full());
  guard(
    Storage.prototype,
    'setItem',
    (key) => window.hasNoSpare && key.includes('spare') && full(),
  );
}
