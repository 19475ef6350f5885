priority:
let
  inherit (import <nixpkgs/lib>) genAttrs mirrorFunctionArgs optionalAttrs;

  mark =
    package:
    package
    // genAttrs (package.outputs or [ ]) (name: mark package.${name})
    // optionalAttrs (package ? all) { all = map mark package.all; }
    // genAttrs (builtins.filter (name: package ? ${name}) [ "override" "overrideAttrs" ]) (
      name: mirrorFunctionArgs package.${name} (change: mark (package.${name} change))
    )
    // { meta = package.meta or { } // { inherit priority; }; };
in
mark
