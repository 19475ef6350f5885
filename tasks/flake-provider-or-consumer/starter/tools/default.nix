{
  inputs,
  pkgs,
  system,
}:
rec {
  housefmt = pkgs.callPackage ./housefmt.nix { rules = "${inputs.self}/rules/banned"; };
  housespell = pkgs.callPackage ./housespell.nix {
    inherit housefmt;
    inherit (inputs.scanner.packages.${system}) scanner;
    words = "${inputs.dictionary}/words";
  };
}
