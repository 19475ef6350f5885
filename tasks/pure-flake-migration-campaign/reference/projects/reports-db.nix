{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(postgresql.override { icuSupport = false; }).overrideAttrs (old: {
  flags = old.flags or [ ] ++ [ "--disable-nls" ];
})
