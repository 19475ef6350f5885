priority:
let
  set =
    package:
    package
    // builtins.listToAttrs (
      map (name: {
        inherit name;
        value = package.${name} // { meta = package.meta // { inherit priority; }; };
      }) (package.outputs or [ ])
    )
    // {
      meta = package.meta or { } // {
        inherit priority;
      };
    };
in
set
