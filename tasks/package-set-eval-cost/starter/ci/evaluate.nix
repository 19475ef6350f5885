# What CI evaluates: the reports, and what the teams' own expressions ask of the package set.
{
  project,
  lib,
  site,
}:
let
  inherit (site) catalogue config uses;

  # The teams' overlays, which `site.overlays` describes.
  changes = {
    bump = { version, ... }: _: package: package.overrideAttrs { inherit version; };
    enable = { feature, ... }: _: package: package.override { "with-${feature}" = true; };
    relabel =
      { meta, ... }:
      _: package:
      package.overrideAttrs (old: {
        meta = old.meta // meta;
      });
    tune = { attrs, ... }: _: package: package.overrideAttrs attrs;
    stamp =
      { text, ... }:
      _: package:
      package.overrideAttrs (
        final: old: {
          env = old.env // {
            STAMP = "${text} ${final.version} ${final.finalPackage.meta.license}";
          };
        }
      );
    vary =
      { input, attrs, ... }:
      final: package: package.override { ${input} = final.${input}.overrideAttrs attrs; };
  };
  overlay = change: final: previous: {
    ${change.package} = changes.${change.how} change final previous.${change.package};
  };

  application = final: _: {
    ${uses.application} = final.callPackage (
      {
        stdenv,
        extra ? [ ],
      }:
      stdenv.mkPackage {
        pname = uses.application;
        version = "1.0";
        kind = "cmake";
        src = stdenv.fetch {
          url = "https://git.example/${uses.application}.tar.gz?ref=v1";
          hash = builtins.hashString "sha256" uses.application;
        };
        inputs = map (name: final.${name}) uses.libraries ++ extra;
        programs = [ uses.application ];
        meta.license = "MIT";
      }
    ) { };
  };

  depot = import project {
    inherit lib catalogue config;
    overlays = map overlay site.overlays ++ [ application ];
  };

  attempt =
    value:
    let
      result = builtins.tryEval (builtins.deepSeq value value);
    in
    if result.success then result.value else "throws";

  show =
    package:
    attempt {
      inherit (package)
        name
        system
        refusals
        meta
        ;
      path = attempt package.path;
      closure = attempt (map (each: each.path) package.closure);
    };

  ask =
    pkgs:
    let
      library = pkgs.${uses.library};
      python = pkgs.${uses.python};
      pinned = python.overrideScope (
        _: previous: {
          ${uses.pinnedModule} = previous.${uses.pinnedModule}.overrideAttrs { version = "99.0"; };
        }
      );
      extended = pkgs.extend (overlay uses.experiment);
    in
    lib.mapAttrs (_: show) {
      extended = extended.${uses.library};
      extendedTool = extended.buildPackages.${uses.experiment.package};
      static = pkgs.pkgsStatic.${uses.library};
      tool = pkgs.buildPackages.${uses.library};
      chained = (library.overrideAttrs { version = "77.1"; }).override (_: {
        "with-${uses.feature}" = true;
      });
      linked = pkgs.${uses.application}.override {
        extra = [
          library
          (library.overrideAttrs { hardening = [ "-pic" ]; })
        ];
      };
      pinned = pinned.${uses.module};
      fromSource = python.${uses.module}.override { preferWheel = false; };
      unknownArgument = pkgs.callPackage ({ nothing }: nothing) { };
    }
    // {
      aliases = lib.mapAttrs (name: _: attempt (pkgs.${name}.name or null)) catalogue.aliases;
    };
in
{
  inherit (depot) reports;
  uses = lib.genAttrs uses.targets (target: ask depot.packagesFor.${target});
}
