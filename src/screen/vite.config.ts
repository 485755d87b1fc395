import { defineConfig } from 'vite';

// Relative addresses let the same build work as a static site in any folder.
export default defineConfig({
  base: './',
  build: { outDir: '../../dist/screen', emptyOutDir: true, modulePreload: false },
});
