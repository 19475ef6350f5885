{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
buildEnv {
  name = "workers";
  paths = map (index: writeText "worker-${toString index}" "cpu=${toString index}") (
    lib.range 0 (lib.toInt ((toString ci.cores)) - 1)
  );
}
