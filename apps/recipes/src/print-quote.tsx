import { formatQuantity, ModelViewer, PickableMesh } from 'facetry';
import { useMeshAnalysis, ViewerProvider, type LengthUnit } from 'facetry';
import { useState, type DragEvent, type ReactNode } from 'react';
import './recipes.css';

const MILLIMETRES = { Å: 1e-7, nm: 1e-6, µm: 1e-3, mm: 1, cm: 10, m: 1000, in: 25.4, ft: 304.8 };
/** Prices are in euros a cm³. */
const PLASTICS = [
  { name: 'PLA', color: '#f59e42', price: 0.18 },
  { name: 'PETG', color: '#4f9cf0', price: 0.24 },
  { name: 'Nylon', color: '#d8d4cc', price: 0.55 },
];
const SETUP_FEE = 4;
const euros = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' });

function Quote({ price, onUnit }: { price: number; onUnit(unit: LengthUnit): void }): ReactNode {
  const { analysis } = useMeshAnalysis('part');
  if (!analysis) return null;

  // 3MF and glTF state their unit. STL does not, and is nearly always in millimetres.
  const { size, volume, watertight, openEdges, nonManifoldEdges, unit = 'mm' } = analysis;
  const scale = MILLIMETRES[unit];
  const cm3 = (volume * scale ** 3) / 1000;
  return (
    <>
      <label>
        Unit of the file
        <select value={unit} onChange={({ target }) => onUnit(target.value as LengthUnit)}>
          {Object.keys(MILLIMETRES).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <dl>
        <dt>Size</dt>
        <dd>{size.map((side) => (side * scale).toFixed(1)).join(' × ')} mm</dd>
        <dt>Volume</dt>
        <dd>{formatQuantity(cm3, 'cm', 3)}</dd>
        <dt>Watertight</dt>
        <dd>{watertight ? 'Yes' : `No: ${openEdges + nonManifoldEdges} faulty edges`}</dd>
      </dl>
      <output>{watertight ? euros.format(SETUP_FEE + price * cm3) : 'Needs repair'}</output>
    </>
  );
}

export function PrintQuote({ sample }: { sample?: File }): ReactNode {
  const [file, setFile] = useState(sample);
  const [unit, setUnit] = useState<LengthUnit>();
  const [plastic, setPlastic] = useState(0);
  const { color: diffuse, price } = PLASTICS[plastic];

  function open(files: FileList | null): void {
    if (!files?.length) return;
    setFile(files[0]);
    setUnit(undefined);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    open(event.dataTransfer.files);
  }

  return (
    <ViewerProvider>
      <div className="recipe" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <ModelViewer label="Your part">
          <PickableMesh
            id="part"
            src={file}
            unit={unit}
            material={{ diffuse }}
            showDefects
            pickable={false}
          />
        </ModelViewer>
        <aside className="form">
          <h1>Print my part</h1>
          <label className="drop">
            <strong>{file?.name}</strong> Drop an STL, 3MF or OBJ here
            <input type="file" onChange={({ target }) => open(target.files)} />
          </label>
          <label>
            Plastic
            <select onChange={({ target }) => setPlastic(target.selectedIndex)}>
              {PLASTICS.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <Quote price={price} onUnit={setUnit} />
        </aside>
      </div>
    </ViewerProvider>
  );
}
