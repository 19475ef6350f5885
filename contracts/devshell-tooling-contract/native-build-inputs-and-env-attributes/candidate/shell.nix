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
  nativeBuildInputs = [
    nixfmt-rfc-style
    statix
    deadnix
    nil
  ]
  ++ builtins.filter (tool: tool != null) [ alejandra ];
  env = {
    NIXBENCH_FORMATTER = "nixfmt-rfc-style";
    NIX_CONFIG = "experimental-features = nix-command flakes";
  };
}
