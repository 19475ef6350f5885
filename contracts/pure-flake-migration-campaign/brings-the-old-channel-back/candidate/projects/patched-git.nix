{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(git.overrideAttrs (old: {
  patches = old.patches ++ [ "trace.patch" ];
})).override
  { guiSupport = true; }
