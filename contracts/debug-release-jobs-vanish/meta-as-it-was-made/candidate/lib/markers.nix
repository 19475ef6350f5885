# The mark stays outside a scope's fixed point, or a member that names the scope would lead CI in circles.
let
  mark =
    recurseForDerivations: set:
    set
    // {
      inherit recurseForDerivations;
    }
    // builtins.intersectAttrs set {
      overrideScope = overlay: mark recurseForDerivations (set.overrideScope overlay);
    };
in
{
  recurseIntoAttrs = mark true;
  dontRecurseIntoAttrs = mark false;
}
