{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildImage {
  name = "api-debug-${builtins.currentSystem}";
  tag = builtins.getEnv "BUILD_NUMBER";
  base = import ./api-image.nix { inherit pkgs; };
  contents = [ bash ];
  cmd = "api --debug";
  user = "nobody";
}
