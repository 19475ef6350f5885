{
  project,
  lib,
  site,
}:
let
  flake = import project { inherit lib site; };
  attempt =
    value:
    let
      tried = builtins.tryEval (builtins.deepSeq value value);
    in
    if tried.success then tried.value else "throws";
  paths = builtins.mapAttrs (_: builtins.mapAttrs (_: drv: attempt drv.outPath));

  # What a flake that depends on ours would do with it.
  use =
    request:
    let
      pkgs = flake.pkgsFor request.instance;
      extended = pkgs.extend (
        final: prev: {
          ${request.library} = prev.${request.library}.overrideAttrs (old: {
            patches = old.patches or [ ] ++ [ request.patch ];
          });
          downstream = final.callPackage (
            {
              mkDerivation,
              cmake,
              curl,
            }:
            mkDerivation {
              pname = "downstream";
              version = "1";
              nativeBuildInputs = [ cmake ];
              buildInputs = [ curl ];
            }
          ) { };
        }
      );
      component = pkgs.estuary.${request.component};
    in
    {
      plain = attempt { inherit (component) outPath env; };
      featured = attempt (component.override { inherit (request) features; }).outPath;
      extended = attempt extended.estuary.${request.component}.outPath;
      downstream = attempt extended.downstream.env;
      tool = attempt extended.buildPackages.${request.library}.outPath;
    };
in
{
  packages = paths flake.packages;
  checks = paths flake.checks;
  devShells = builtins.mapAttrs (
    _: builtins.mapAttrs (_: shell: attempt shell.activation)
  ) flake.devShells;
  images = builtins.mapAttrs (_: builtins.mapAttrs (_: attempt)) flake.images;
  inherit (flake)
    apps
    audit
    hygiene
    maintenance
    pipeline
    ;
  uses = map use site.uses;
}
