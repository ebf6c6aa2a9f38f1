export type DoodlesEvent = 'woke' | 'laid-down' | 'greeted' | 'ate' | 'shook' | 'dozed';
