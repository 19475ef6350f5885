{
  pkgs ? import <nixpkgs> { },
  self,
  system,
}:
with pkgs;
writeText "stamp" "${builtins.substring 0 10 self.rev} by ${"ci"} on ${system}"
