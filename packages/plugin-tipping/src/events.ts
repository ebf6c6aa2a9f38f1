/** What happens to a standing thing that is knocked. */
export type TippingEvent = 'rattled' | 'tipped';
