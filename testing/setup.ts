import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach } from 'vitest';

document.body.style.margin = '0';

beforeEach(() => {
  // Real input and real workers update React whenever they like, as they do in an app.
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
});

afterEach(cleanup);
