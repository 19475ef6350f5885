import ./. {
  src = ./example;
  overrides = import ./example/overrides.nix;
}
