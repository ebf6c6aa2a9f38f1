import type { View } from '@splodge/view';
import { drawingStart } from './drawing-start';

export { drawingStart };

export const pagesView: View = {
  id: 'pages',
  translations: (language) => import(`./translations/${language}.json`),
  starts: async () => (await import('../drawings')).DRAWINGS.map(drawingStart),
};
