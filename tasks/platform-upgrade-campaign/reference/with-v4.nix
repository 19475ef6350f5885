# Adds v4.nix to a module that has no imports.
body: {
  imports = [
    ./v4.nix
    body
  ];
}
