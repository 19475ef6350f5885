# A bundle's unit and program. `needs.nix` has the rest.
{
  lib,
  build,
  content,
  pkgs,
  ...
}:
class: name:
let
  bundle = import (../bundles + "/${name}.nix") { inherit class; };
in
[
  (build.unit {
    inherit name;
    settings = bundle.unit;
  })
  (
    # Certified programs hold their keys. Copying them in spares a rebuild.
    if
      lib.elem name [
        "payment"
        "card-reader"
        "tamper"
      ]
    then
      build.archive {
        inherit name;
        paths = [
          pkgs.${name}
        ]
        ++ content.matching (if name == "payment" then "keys/acquirer" else "keys/transit");
      }
    else
      pkgs.${name}
  )
]
