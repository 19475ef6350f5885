# Lets a flake say `import nixpkgs { ... }`, of which only the platform is read.
{
  localSystem ? null,
  system ? localSystem.system or localSystem,
  ...
}:
{
  inherit system;
  stdenv.hostPlatform = { inherit system; };
}
