{
  allSystems ? [
    "x86_64-linux"
    "aarch64-linux"
    "aarch64-darwin"
  ],
  defaultSystem ? "x86_64-linux",
}:
packages:

{
  inherit defaultSystem;
  names = [ ];
  versions = { };
  bySystem = { };
  defaultPackages = [ ];
}
