{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "proxy" ({
  url = if (toString ci.proxy) == "" then null else (toString ci.proxy);
  timeout = 30;
})
