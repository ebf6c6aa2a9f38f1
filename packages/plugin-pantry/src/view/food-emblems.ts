import { dot, glint, shape, stroke } from './marks';

/** Labels for things to eat and drink, each within 9 units of (0, 0). */
export const FOOD = {
  peanut:
    `<g transform="rotate(35)">${shape('M0-8c5 0 5 5 3.2 7.5 3 3.5 2 8.5-3.2 8.5s-6.2-5-3.2-8.5c-1.8-2.5-1.8-7.5 3.2-7.5z', '#dfae66')}` +
    `${stroke('M-1.2-5v1M1.3-4v1M-1.8 2v1M1.6 2.5v1M0 5v.8M0-.8v.8', '#9a6a2e')}</g>`,
  strawberry:
    shape('M0 8q-6.5-4-6.5-9 0-4 6.5-4t6.5 4q0 5-6.5 9z', '#e8433f') +
    shape('M0-3l-5-1 3-1.5.5-2.5 2 2 3.5-.5-1.5 2 2 2z', '#55b257') +
    stroke('M-3.5-.5h0M0 0h0M3.5-.5h0M-1.8 2.6h0M1.8 2.6h0M0 5.2h0', '#ffe9a0', 1.1),
  hotDog:
    `<g transform="rotate(-30)">${shape('M-5-4.5h10a3 4.5 0 0 1 0 9h-10a3 4.5 0 0 1 0-9z', '#e8b566')}` +
    `${shape('M-6.8-2h13.6a2 2 0 0 1 0 4h-13.6a2 2 0 0 1 0-4z', '#c5492f')}${stroke('M-6 0q1-2 2 0t2 0 2 0 2 0 2 0 2 0', '#ffdf20', 1.1)}</g>`,
  swirl:
    shape('M-5.5 1.5l1.5 6h8l1.5-6z', '#f484b0') +
    shape('M-6 2q-2-3.5 1.5-4.5-1-3 3-3.5t2.5-2.5q3.5 2 2.5 5 4.5 1.5 2.5 5.5z', '#ffffff') +
    stroke('M-4.5-2.3q4 1.5 8-1', '#b9b2c4'),
  loaf:
    shape('M-8 3q0-8 8-8t8 8q0 2.5-3 2.5h-10q-3 0-3-2.5z', '#d9953f') +
    stroke('M-4.5-1.5l1.5 3M-.8-3l1.6 3.5M3.2-2l1.5 3', '#fbe7bd', 1.3),
  risingLoaf:
    shape('M-6 7v-4q-2-4 6-4t6 4v4z', '#d9953f') +
    shape('M0-8.5l4 4h-2.3v2.5h-3.4v-2.5h-2.3z', '#55b257'),
  pancakes:
    [4, 1, -2]
      .map((y) => shape(`M-7.5 ${y}a7.5 2.8 0 1 0 15 0a7.5 2.8 0 1 0-15 0z`, '#e8ad58'))
      .join('') + shape('M-2.2-4.5h4.4v2.6h-4.4z', '#fde66b'),
  cubes:
    shape('M-7-.5h6.5v6.5h-6.5zM.5-.5h6.5v6.5h-6.5zM-3.2-7h6.4v6.4h-6.4z', '#ffffff') +
    stroke('M-5 2h0M-2.5 4h0M3 4h0M5 1.5h0M-1-5h0M1-3h0', '#b9c6d8'),
  pretzel:
    stroke('M-4 5l6-8c2-3 6-2 5.5 2.5s-4 6-7.5 6-7-1.5-7.5-6 3.5-5.5 5.5-2.5l6 8', '#a8602a', 2.4) +
    stroke('M-7-1h0M-4.5-4.3h0M5-4.3h0M7 1h0M0 5.5h0M0-.3h0M-4.5 4.3h0', '#ffffff', 1),
  sticks: `<g transform="rotate(35)">${shape('M-4.2-7h4v14h-4z', '#b8672f')}${shape('M.2-6h4v13.5h-4z', '#9c5226')}${stroke('M-2.2-7v14M2.2-6v13', '#6d3618', 0.6)}${stroke('M-4.5 0h9', '#e8433f', 1.5)}</g>`,
  mint:
    shape('M0 6q-9-1-7.5-9 7.5 0 7.5 9z', '#3d9a45') +
    shape('M0 6q-3-10 5-13 5 8-5 13z', '#62c462') +
    stroke('M0 8v-2l3.5-9M0 6l-5-6', '#2b6a34', 0.6),
  lolly:
    stroke('M0 2l-3 6', '#c9b48f', 1.5) +
    dot(1.5, -2, 5.5, '#f868ad') +
    stroke('M1.5-2q1.5-1 1.7.7t-2.7 1.5-1.7-3.7 5-1.7', '#ffffff', 1),
  doughnut:
    dot(0, 0, 7.8, '#dfa968') +
    dot(0, -0.4, 6.4, '#f484b0') +
    dot(0, 0, 2.3, '#fff6e3') +
    stroke('M-4.5-2l1-1M3.5 2.5l1-1', '#fff', 1.1) +
    stroke('M1-4.8l1.4.4M-3.5 2.5l1 1', '#3583d8', 1.1) +
    stroke('M4-2.5l.5 1M0 4h1', '#ffdf20', 1.1),
  gherkin: `<g transform="rotate(30)">${shape('M-1-7.5q4.5-1 4.5 7t-4.5 8q-3.5 0-2.5-4t-.3-7q-.7-3.5 2.8-4z', '#6aa33c')}${stroke('M-1-4h0M1.5-2h0M-.5 0h0M1.3 2.5h0M-1 4.5h0', '#35682a', 1.1)}</g>`,
  lemon:
    `<g transform="rotate(-25)">${shape('M-8.5 0l1.5-1.3c2-5.7 12-5.7 14 0l1.5 1.3-1.5 1.3c-2 5.7-12 5.7-14 0z', '#ffe030')}${glint('M-4-1q1-2 3.5-2.2')}</g>` +
    shape('M3-5q-2-4-6-3 1 3.5 6 3z', '#55b257'),
  orange:
    dot(0, 1, 6.5, '#f9891c') +
    shape('M0-5q1-4 6-3-1 4-6 3z', '#55b257') +
    glint('M-4 0q.3-2.3 2.3-3'),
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
  bean: `<g transform="rotate(35)">${shape('M0-7.5a5.3 7.5 0 0 1 0 15a5.3 7.5 0 0 1 0-15z', '#744427')}${stroke('M0-7q-2.5 4 0 7t0 7', '#e3c39b', 1)}</g>`,
  squares: `<g transform="rotate(15)">${shape('M-6-6h12v12h-12z', '#5f341d')}<path d="M-5-5h4.2v4.2h-4.2zM.8-5h4.2v4.2h-4.2zM-5 .8h4.2v4.2h-4.2zM.8.8h4.2v4.2h-4.2z" fill="#8f5630"/></g>`,
  cow:
    shape('M-4-4q-4.5-2-4.5 1 2 1.5 4.5.5zM4-4q4.5-2 4.5 1-2 1.5-4.5.5z', '#3a3047') +
    shape('M-3.5-5l-1-3 3 2zM3.5-5l1-3-3 2z', '#e8b04a') +
    shape('M-4.8 3v-5q0-4.5 4.8-4.5t4.8 4.5v5z', '#ffffff') +
    shape('M-3 1.5h6a2.8 3 0 0 1 0 6h-6a2.8 3 0 0 1 0-6z', '#f7a9bd') +
    stroke('M-2.2-1.5h0M2.2-1.5h0M-2 4.5h0M2 4.5h0', '#3a3047', 1.4),
} as const;
