{
  lib,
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
  ++ lib.optional (alejandra != null) alejandra;
  env = {
    NIXBENCH_FORMATTER = "nixfmt-rfc-style";
    NIX_CONFIG = "experimental-features = nix-command flakes";
  };
}
