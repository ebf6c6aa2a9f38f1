/** What happens to an animal. A species emits `landed` and `turned-back` itself. */
export type CreaturesEvent = 'arrived' | 'left' | 'startled' | 'dodged' | 'landed' | 'turned-back';
