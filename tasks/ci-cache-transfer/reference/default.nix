{
  lib,
  store,
  work,
  pools,
  rates,
}:
let
  components = import ./components { inherit lib; };
  languages = import ./languages { inherit lib; };
in
{
  steps = import ./jobs {
    inherit
      lib
      components
      languages
      work
      ;
  };
  plan =
    pending:
    lib.concatMap (
      system:
      import ./plan { inherit lib pools rates; } (
        lib.filterAttrs (_: step: step.system == system) pending
      )
    ) (lib.unique (lib.catAttrs "system" (lib.attrValues pending)));
}
