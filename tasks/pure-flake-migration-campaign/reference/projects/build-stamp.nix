{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
  system,
}:
with pkgs;
writeText "stamp" "${if ci.stage == "production" then "+" else "~"} ${
  builtins.substring 0 10 self.rev
} by ${"ci"} on ${system}"
