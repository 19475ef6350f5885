inputs: final: _:
let
  private = inputs.scanner.overlays.default { callPackage = final.newScope private; } final;
in
{
  housefmt = final.callPackage ./housefmt.nix { rules = builtins.toFile "banned" (builtins.readFile ../rules/banned); };
  housespell = final.callPackage ./housespell.nix {
    inherit (private) scanner;
    words = builtins.toFile "words" (builtins.readFile "${inputs.dictionary}/words");
  };
}
