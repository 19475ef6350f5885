{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeText "routes" (
  toString (
    map (part: "[${part}]") (
      lib.remove [ "" ] (
        lib.splitString "/" "/api/${toString (builtins.match "refs/heads/(.*)" ci.ref)}/v1"
      )
    )
  )
)
