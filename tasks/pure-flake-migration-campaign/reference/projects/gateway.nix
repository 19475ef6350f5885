{
  pkgs ? import <nixpkgs> { },
  self,
}:
with pkgs;
mkDerivation {
  pname = "gateway";
  version = "3.7";
  nativeBuildInputs = [ (go_1_22.override { cgo = hostPlatform.isDarwin; }) ];
  flags = lib.optional false "-rangefunc" ++ [ "-X rev=${builtins.substring 0 10 self.rev}" ];
}
