{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "proxy" ({
  url = if builtins.getEnv "http_proxy" == "" then null else builtins.getEnv "http_proxy";
  timeout = 30;
  bypass = [ (builtins.head (lib.splitString ":" (builtins.getEnv "REGISTRY"))) ];
})
