priority:
let
  set =
    package:
    let
      # `override` is a set with a functor, which also tells what arguments it takes.
      after =
        function:
        if builtins.isAttrs function then
          change: set (function change)
        else
          change: set (function change);

      adapters = {
        all = map set;
        override = after;
        overrideAttrs = after;
      }
      // builtins.listToAttrs (
        map (name: {
          inherit name;
          value = set;
        }) (package.outputs or [ ])
      );
    in
    builtins.mapAttrs (name: adapters.${name} or (value: value)) package
    // {
      meta = package.meta or { } // {
        inherit priority;
      };
    };
in
set
