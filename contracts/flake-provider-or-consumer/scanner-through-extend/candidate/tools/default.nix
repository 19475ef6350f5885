# The tools, from our inputs and someone's package set. `housefmt` is the one that housespell runs.
{
  inputs,
  pkgs,
  housefmt,
}:
{
  # Given here, or callPackage would prefer any `rules` of the set to the recipe's default.
  housefmt = pkgs.callPackage ./housefmt.nix { rules = ../rules/banned; };
  housespell = pkgs.callPackage ./housespell.nix {
    inherit housefmt;
    inherit (pkgs.extend inputs.scanner.overlays.default) scanner;
    # The input lies within this flake's source, and would depend on all of it.
    words = builtins.path { path = "${inputs.dictionary}/words"; };
  };
}
