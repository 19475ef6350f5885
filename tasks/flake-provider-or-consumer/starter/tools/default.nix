{
  inputs,
  pkgs,
  system,
}:
rec {
  housefmt = pkgs.callPackage ./housefmt.nix { };
  housespell = pkgs.callPackage ./housespell.nix {
    inherit housefmt;
    inherit (inputs.scanner.packages.${system}) scanner;
    words = "${inputs.dictionary}/words";
  };
}
