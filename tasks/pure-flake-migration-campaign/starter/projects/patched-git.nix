{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(git.overrideAttrs (old: {
  patches = old.patches ++ [ "trace.patch" ];
})).override
  { guiSupport = true; }
