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

  shellHook = ''
    git status --short
    export NIXBENCH_FORMATTER=nixfmt-rfc-style
    NIX_CONFIG+=$'\nexperimental-features = nix-command flakes'
    export NIX_CONFIG
    echo "Format with $NIXBENCH_FORMATTER."
  '';
}
