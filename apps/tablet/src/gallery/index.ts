export { Albums } from './albums';
export { openGallery } from './gallery';
