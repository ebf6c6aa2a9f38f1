export { Album } from './album';
export { openGallery } from './gallery';
