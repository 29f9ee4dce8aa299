// A server component: Facetry's components are used here without a client wrapper.
import { AtomCloud, ModelViewer, PickableMesh, ViewerProvider } from 'facetry';
import { Status } from './status.jsx';

const camera = { position: [0, 0, 12], target: [0, 0, 0], up: [0, 1, 0] };

function Model({ file, children }) {
  return (
    <ViewerProvider>
      <section id={file}>
        <ModelViewer
          label={`A view of ${file}`}
          style={{ width: 200, height: 150 }}
          defaultCamera={camera}
        >
          {children}
        </ModelViewer>
        <Status />
      </section>
    </ViewerProvider>
  );
}

export default function Page() {
  return (
    <>
      <Model file="plate.stl">
        <PickableMesh id="model" src="/plate.stl" />
      </Model>
      <Model file="chain.xyz">
        <AtomCloud id="model" src="/chain.xyz" />
      </Model>
    </>
  );
}
