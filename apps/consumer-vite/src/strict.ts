import { setWorkerFactory } from 'facetry';

setWorkerFactory((name) => new Worker(`/facetry/${name}.js`));

await import('./main.tsx');
