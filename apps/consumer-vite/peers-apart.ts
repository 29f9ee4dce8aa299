const PEERS =
  /node_modules[\\/](react|react-dom|scheduler|three[\\/]build|@react-three[\\/]fiber)[\\/]/;

/** Puts React, three and fiber in a chunk named `peers`, so that the rest can be weighed. */
export const PEERS_APART = { groups: [{ name: 'peers', test: PEERS }] };
