packages:
  - packages/*
  - apps/demo
  - apps/bench
allowBuilds:
  esbuild: false
