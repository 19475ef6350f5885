{
  lib ? import <nixpkgs/lib>,
  rev ? "dirty",
}:
let
  read =
    folder:
    lib.concatMapAttrs (
      name: type:
      let
        path = "${folder}/${name}";
      in
      if type == "directory" then read path else { ${path} = builtins.readFile (./. + "/${path}"); }
    ) (builtins.readDir (./. + "/${folder}"));
in
import ./nix {
  inherit lib rev;
  step = import ./toolchain/step.nix;
  files = lib.foldl' (files: folder: files // read folder) { } [
    "config"
    "crates"
    "db"
    "docs"
    "native"
    "proto"
    "services"
    "web"
  ];
}
