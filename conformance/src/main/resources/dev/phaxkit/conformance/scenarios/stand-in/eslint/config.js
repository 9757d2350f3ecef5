exports.defineConfig = (blocks) => blocks;
