{
  lib,
  components,
  languages,
  work,
}:
let
  stepsOf =
    component: system:
    let
      scope = {
        inherit
          lib
          components
          component
          system
          ;
        language = languages.${component.language};
        common = import ./common.nix;
        nameOf = name: kind: "${system}.${name}.${kind}";
      };
      builds = import ./builds.nix scope;
      checks = scope // {
        inherit builds;
      };
      wanted = step: lib.elem system (work.${step.work}.systems or [ ]);
      complete =
        kind: step:
        lib.nameValuePair (scope.nameOf component.name kind) (
          {
            inherit system;
            work = "${component.name}:${step.action or kind}";
            sources = [ component.folder ] ++ component.extraSources;
          }
          // step
        );
    in
    lib.filter (entry: wanted entry.value) (
      lib.mapAttrsToList complete (
        builds.steps
        // import ./checks.nix checks
        // import ./suites.nix checks
        // import ./release.nix checks
      )
    );
in
lib.listToAttrs (
  lib.concatMap (
    component: lib.concatMap (stepsOf component) work."${component.name}:build".systems
  ) (lib.attrValues components)
)
