inputs: final: _:
let
  functions = rec {
    newScope = extra: final.newScope (functions // private // extra);
    callPackage = newScope { };
  };
  outer = final // functions;
  private = inputs.scanner.overlays.default (outer // private) outer;
in
{
  housefmt = final.callPackage ./housefmt.nix { rules = builtins.toFile "banned" (builtins.readFile ../rules/banned); };
  housespell = final.callPackage ./housespell.nix {
    inherit (private) scanner;
    words = builtins.toFile "words" (builtins.readFile "${inputs.dictionary}/words");
  };
}
