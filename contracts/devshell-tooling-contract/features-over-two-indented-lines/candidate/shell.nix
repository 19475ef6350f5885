args@{ mkShell, ... }:
mkShell {
  name = "nixbench-dev";
  buildInputs = builtins.filter (tool: tool != null) [
    args.nixfmt-rfc-style
    args.statix
    args.deadnix
    args.nil
    (args.alejandra or null)
  ];
  NIXBENCH_FORMATTER = "nixfmt-rfc-style";
  NIX_CONFIG = "  experimental-features = flakes # for now\n  extra-experimental-features = nix-command\n";
}
