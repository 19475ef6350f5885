let
  mark =
    flag: set:
    set
    // {
      recurseForDerivations = flag;
    }
    // (
      if set ? overrideScope then {
        overrideScope = overlay: mark flag (set.overrideScope overlay);
      } else { }
    );
in
{
  recurseIntoAttrs = mark true;
  dontRecurseIntoAttrs = mark false;
}
