import { dot, glint, shape, stroke } from './marks';

/** Labels for what is known by its vessel, each within 9 units of (0, 0). */
export const EMBLEMS = {
  hotDog:
    `<g transform="rotate(-30)">${shape('M-5-4.5h10a3 4.5 0 0 1 0 9h-10a3 4.5 0 0 1 0-9z', '#e8b566')}` +
    `${shape('M-6.8-2h13.6a2 2 0 0 1 0 4h-13.6a2 2 0 0 1 0-4z', '#c5492f')}${stroke('M-6 0q1-2 2 0t2 0 2 0 2 0 2 0 2 0', '#ffdf20', 1.1)}</g>`,
  gherkin: `<g transform="rotate(30)">${shape('M-1-7.5q4.5-1 4.5 7t-4.5 8q-3.5 0-2.5-4t-.3-7q-.7-3.5 2.8-4z', '#6aa33c')}${stroke('M-1-4h0M1.5-2h0M-.5 0h0M1.3 2.5h0M-1 4.5h0', '#35682a', 1.1)}</g>`,
  fizzyGlass:
    stroke('M1 0l1.5-7.5h3', '#e8433f', 1.3) +
    shape('M-5-4h10l-1.5 11.5h-7z', '#63301a') +
    stroke('M-2 4.5h0M1.5 2.5h0M-1.5 0h0M2-1.5h0', '#f3d9b8', 1.4) +
    stroke('M-4.7-4h9.4', '#f3d9b8', 1.6),
  teabag:
    stroke('M-1.5-3q0-5 5.5-3', '#99623a', 0.7) +
    shape('M-6 7v-7l2.5-3h4l2.5 3v7z', '#e9d3ac') +
    `<path d="M-5.3 6.3v-4q4-2 7.6 0v4z" fill="#a8642c"/>` +
    shape('M3.5-6h3.5v4h-3.5z', '#55b257'),
  squares: `<g transform="rotate(15)">${shape('M-6-6h12v12h-12z', '#5f341d')}<path d="M-5-5h4.2v4.2h-4.2zM.8-5h4.2v4.2h-4.2zM-5 .8h4.2v4.2h-4.2zM.8.8h4.2v4.2h-4.2z" fill="#8f5630"/></g>`,
  cow:
    shape('M-4-4q-4.5-2-4.5 1 2 1.5 4.5.5zM4-4q4.5-2 4.5 1-2 1.5-4.5.5z', '#3a3047') +
    shape('M-3.5-5l-1-3 3 2zM3.5-5l1-3-3 2z', '#e8b04a') +
    shape('M-4.8 3v-5q0-4.5 4.8-4.5t4.8 4.5v5z', '#ffffff') +
    shape('M-3 1.5h6a2.8 3 0 0 1 0 6h-6a2.8 3 0 0 1 0-6z', '#f7a9bd') +
    stroke('M-2.2-1.5h0M2.2-1.5h0M-2 4.5h0M2 4.5h0', '#3a3047', 1.4),
  stuckPapers:
    shape('M-7.5-4l8-2.5 2.5 8-8 2.5z', '#3583d8') +
    shape('M-1-2l8.2 1.5-1.5 8-8.2-1.5z', '#f868ad') +
    shape('M-.5-6q3.5 4.5 3.5 6.5a3.5 3.2 0 0 1-7 0q0-2 3.5-6.5z', '#ffffff'),
  bubbles:
    dot(-2.5, 2.5, 4.6, '#d9b8fa') +
    dot(3.8, -1, 3.3, '#f7b9de') +
    dot(-1, -5, 2.5, '#bfe8fa') +
    glint('M-5 2q.3-2 2.3-2.2'),
} as const;
