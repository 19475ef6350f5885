{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  shellHook = "export BILLING=${lib.boolToString (builtins.elem "billing" (lib.splitString "," (builtins.getEnv "FEATURES")))}";
  packages = [ (python3.withPackages (_: [ (import ./pricing-lib.nix { inherit pkgs; }) ])) ];
  PYTHONPATH = "lib/python${lib.majorMinor python3.version}";
}
