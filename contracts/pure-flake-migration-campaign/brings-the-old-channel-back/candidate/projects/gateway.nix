{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "gateway";
  version = "3.7";
  nativeBuildInputs = [ (go.override { cgo = false; }) ];
  flags = lib.optional (lib.versionAtLeast go.version "1.23") "-rangefunc" ++ [
    "-X rev=${(builtins.substring 0 10 self.rev)}"
  ];
}
