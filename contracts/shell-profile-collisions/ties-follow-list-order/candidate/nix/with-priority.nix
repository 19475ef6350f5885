priority:
let
  set =
    package:
    package
    // builtins.listToAttrs (
      map (name: {
        inherit name;
        value = set package.${name};
      }) (package.outputs or [ ])
    )
    // {
      meta = package.meta or { } // {
        inherit priority;
      };
    };
in
set
