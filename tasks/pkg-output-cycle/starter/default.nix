import <minipkgs> {
  overlays = [
    (final: prev: {
      tok = final.callPackage ./tok { };
      quill = final.callPackage ./package.nix { };
      check = final.callPackage ./check.nix { };
    })
  ];
}
