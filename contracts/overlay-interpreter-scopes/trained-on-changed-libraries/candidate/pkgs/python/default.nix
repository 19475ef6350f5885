# An interpreter that knows itself, so that its libraries lead back to it after any change.
call: arguments:
let
  tie =
    build: scopeOverrides:
    let
      built = build { inherit self scopeOverrides; };
      thenDo = step: tie (knot: step (build knot)) scopeOverrides;
      self = built // {
        override = change: thenDo (python: python.override change);
        overrideAttrs = change: thenDo (python: python.overrideAttrs change);
        changeScopeOverrides = change: tie build (change scopeOverrides);
      };
    in
    self;
in
tie (knot: call (arguments // knot)) [ ]
