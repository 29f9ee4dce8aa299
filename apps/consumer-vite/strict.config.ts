export default { build: { outDir: 'strict', rolldownOptions: { input: 'strict.html' } } };
