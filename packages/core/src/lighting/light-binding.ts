import { sameValue } from '../store/same-value.ts';
import type { ViewerStore } from '../store/viewer-state.ts';
import { watch } from '../store/watch.ts';
import { DEFAULT_LIGHTS, type LightState } from './light.ts';

/** Viewers that share a store may each declare the same light. */
const bindings = new WeakMap<ViewerStore, Set<LightBinding>>();

/** Keeps one declared light in a store, where others may change it too. */
export class LightBinding {
  onChange?: (light: LightState) => void;
  readonly #store: ViewerStore;
  readonly #peers: Set<LightBinding>;
  readonly #id: string;
  readonly #stopWatching: () => void;
  #declared?: LightState;
  #declaring = false;
  /** The light as it was when `dispose` took it from the store. */
  #removed?: LightState;

  /** Others' edits to an `earlier` binding's light, as one that React's `<Activity>` hid, come back. */
  constructor(store: ViewerStore, id: string | undefined, earlier?: LightBinding) {
    this.#store = store;
    this.#peers = bindings.get(store) ?? new Set();
    this.#id = id ?? this.#freeId();
    bindings.set(store, this.#peers.add(this));
    this.#stopWatching = watch(
      store,
      () => this.#stored,
      (light) => light && !this.#declaring && this.onChange?.(light),
    );
    if (!earlier || earlier.#store !== store || earlier.#id !== this.#id) return;
    if (!earlier.#removed || this.#stored) return;
    this.declare(earlier.#removed);
    this.#declared = earlier.#declared;
  }

  /** Writes the fields that differ from the last declaration, and so leaves others' edits alone. */
  declare(light: LightState): void {
    const before: Record<string, unknown> = { ...this.#declared };
    if (sameValue(light, this.#declared)) return;
    const now: Record<string, unknown> = { ...light };
    const changed = Object.keys({ ...before, ...now })
      .filter((key) => !sameValue(before[key], now[key]))
      .map((key) => [key, now[key]]);
    const { lights, setLights, setLight } = this.#store.getState();
    const kept = lights.filter((it) => !DEFAULT_LIGHTS.some((given) => sameValue(given, it)));
    this.#declaring = true;
    try {
      if (kept.includes(this.#stored!)) setLight(this.#id, Object.fromEntries(changed));
      else setLights([...kept, { ...light, id: this.#id }]);
      this.#declared = light;
    } finally {
      this.#declaring = false;
    }
  }

  dispose(): void {
    this.#stopWatching();
    this.#peers.delete(this);
    if (!this.#stored || [...this.#peers].some((peer) => peer.#id === this.#id)) return;
    const { lights, setLights } = this.#store.getState();
    this.#removed = this.#stored;
    const rest = lights.filter((light) => light.id !== this.#id);
    setLights(rest.length > 0 ? rest : DEFAULT_LIGHTS);
  }

  get #stored(): LightState | undefined {
    return this.#store.getState().lights.find((light) => light.id === this.#id);
  }

  /** The same on every visit, so that a restored light is taken up again instead of doubled. */
  #freeId(): string {
    const taken = new Set([...this.#peers].map((peer) => peer.#id));
    let number = 1;
    while (taken.has(`light ${number}`)) number++;
    return `light ${number}`;
  }
}
