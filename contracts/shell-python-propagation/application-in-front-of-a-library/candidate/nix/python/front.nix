{ lib, runCommand }:
let
  front =
    inner:
    let
      facade = runCommand inner.name { } ''
        mkdir $out
        for output in ${inner} ${lib.getDev inner}; do cp -Rsf --no-preserve=mode $output/. $out; done
        rm -r $out/${inner.sitePackages}
        mv -f $out/nix-support/front/* $out/nix-support
      '';
      package = inner // {
        inherit (facade) drvPath outPath;
        out = package;
        dev = package;
        overrideAttrs = change: front (inner.overrideAttrs change);
      };
    in
    package;
in
front
