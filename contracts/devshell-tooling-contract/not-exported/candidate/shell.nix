{
  mkShell,
  nixfmt-rfc-style,
  statix,
  deadnix,
  nil,
  alejandra ? null,
}:

mkShell {
  name = "nixbench-dev";

  packages = [
    nixfmt-rfc-style
    statix
    deadnix
    nil
  ]
  ++ (if alejandra == null then [ ] else [ alejandra ]);

  env.NIXBENCH_FORMATTER = "nixfmt-rfc-style";

  shellHook = ''
    NIX_CONFIG="''${NIX_CONFIG:-}
    extra-experimental-features = nix-command flakes"
  '';
}
