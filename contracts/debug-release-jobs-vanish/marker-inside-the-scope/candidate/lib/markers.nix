# A scope takes its marker inside, where overrideScope keeps it.
let
  mark =
    recurseForDerivations: set:
    let
      marker = { inherit recurseForDerivations; };
    in
    if set ? overrideScope then set.overrideScope (_: _: marker) else set // marker;
in
{
  recurseIntoAttrs = mark true;
  dontRecurseIntoAttrs = mark false;
}
