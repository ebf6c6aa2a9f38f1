export type CutOutsEvent = 'cut' | 'burnt';
