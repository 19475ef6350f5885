{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
buildImage {
  name = "api-debug";
  tag = (toString ci.run);
  base = import ./api-image.nix { inherit pkgs; };
  contents = [ bash ];
  cmd = "api --debug";
  user = "nobody";
}
