{
  outputs = _: {
    overlays.default = final: prev: {
      textkit = prev.writeProgram "scanner-textkit" "${prev.textkit}/bin/textkit";
      stemmer = prev.callPackage ./recipes/stemmer.nix { };
      tokens = final.writeProgram "tokens" "${final.textkit}/bin/textkit";
      scanlib = final.newScope { locale = "C"; } ./recipes/scanlib.nix { };
      scanner = final.callPackage ./recipes { };
    };
  };
}
