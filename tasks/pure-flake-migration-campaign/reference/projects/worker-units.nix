{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
buildEnv {
  name = "workers";
  paths = map (index: writeText "worker-${toString index}" "cpu=${toString index} port=${toString (9000 + index)}") (
    lib.range 0 ci.cores
  );
  links = [ "/" ];
}
