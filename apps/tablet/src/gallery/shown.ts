import type { PageIdentity } from '@splodge/host';
import type { Listing } from '../storage/tables';

/** Whether two pages are versions of one picture, or look the same. Nothing matches a page with no identity. */
export function isSamePicture(a: Partial<PageIdentity>, b: Partial<PageIdentity>): boolean {
  return (!!a.id && a.id === b.id) || (!!a.fingerprint && a.fingerprint === b.fingerprint);
}

/** Each picture shows once: as the page in hand, or else as its latest version. */
export function shownOf(listings: readonly Listing[], inHand: Partial<PageIdentity>): Listing[] {
  const isLater = (a: Listing, b: Listing): boolean =>
    a.savedAt === b.savedAt ? a.key > b.key : (a.savedAt ?? 0) > (b.savedAt ?? 0);
  const latest = new Map<string, Listing>();
  const namesOf = ({ id, fingerprint }: Listing): string[] => [
    ...(id ? [`id ${id}`] : []),
    ...(fingerprint ? [`fingerprint ${fingerprint}`] : []),
  ];
  for (const page of listings) {
    for (const name of namesOf(page)) {
      const other = latest.get(name);
      if (!other || isLater(page, other)) latest.set(name, page);
    }
  }
  return listings.filter(
    (page) =>
      !isSamePicture(page, inHand) && namesOf(page).every((name) => latest.get(name) === page),
  );
}
