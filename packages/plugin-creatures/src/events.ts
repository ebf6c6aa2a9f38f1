/** What happens to an animal. A species emits `landed`, `turned-back`, `pecked` and `grazed` itself. */
export type CreaturesEvent =
  'arrived' | 'left' | 'startled' | 'dodged' | 'landed' | 'turned-back' | 'pecked' | 'grazed';
