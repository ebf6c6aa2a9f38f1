packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - esbuild
confirmModulesPurge: false
