pkgs: overlay:
let
  # The consumer's packages stay as they are, and only the functions follow the new set.
  freeze = _: _: removeAttrs pkgs [ "callPackage" "extend" "newScope" ];
in
(pkgs.extend freeze).extend overlay
