{
  lib ? import <nixpkgs/lib>,
  src,
  overrides ? [ ],
}:
let
  util = import ./lib { inherit lib; };
  platforms = import ./platforms.nix;
  read = name: builtins.readFile (src + "/${name}");
  settings = builtins.fromJSON (read "lockplan.json");

  importers = {
    cargo = {
      lockFile = "Cargo.lock";
      code = ./cargo;
    };
    go = {
      lockFile = "go.sum";
      code = ./go;
    };
    npm = {
      lockFile = "package-lock.json";
      code = ./npm;
    };
    python = {
      lockFile = "uv.lock";
      code = ./python;
    };
    yarn = {
      lockFile = "yarn.lock";
      code = ./yarn;
    };
  };
  imported = lib.mapAttrs (
    _: importer:
    import importer.code {
      inherit
        lib
        util
        platforms
        read
        ;
    }
  ) (lib.filterAttrs (_: importer: builtins.pathExists (src + "/${importer.lockFile}")) importers);

  qualify =
    ecosystem: package:
    {
      inputs = [ ];
      env = { };
      patches = [ ];
      license = null;
      size = 0;
      url = null;
      hash = null;
      isRoot = false;
    }
    // package
    // {
      inherit ecosystem;
      id = "${ecosystem}:${package.id}";
      dependencies = map (id: "${ecosystem}:${id}") package.dependencies;
    };

  overridden = import ./overrides.nix { inherit lib util overrides; } (
    lib.concatLists (
      lib.mapAttrsToList (ecosystem: result: map (qualify ecosystem) result.packages) imported
    )
  );
  inherit (overridden) packages;
  byId = util.lists.indexBy (package: package.id) packages;
  reachable = util.graph.within byId (id: byId.${id}.dependencies);
  below = lib.mapAttrs (id: _: reachable [ id ]) byId;
  users = lib.zipAttrs (
    map (package: lib.genAttrs package.dependencies (_: package.id)) (lib.attrValues byId)
  );

  report =
    file:
    import file {
      inherit
        lib
        util
        settings
        packages
        byId
        reachable
        below
        users
        ;
    };
in
{
  plans = lib.mapAttrs (_: result: result.plan) imported;
  recipes = report ./reports/recipes.nix;
  downloads = report ./reports/downloads.nix;
  schedule = report ./reports/schedule.nix;
  licences = report ./reports/licences.nix;
  audit = report ./reports/audit.nix;
  sbom = report ./reports/sbom.nix;
  weight = report ./reports/weight.nix;
  trees = report ./reports/trees.nix;
  owners = report ./reports/owners.nix;
  redundant = report ./reports/redundant.nix;
  workers = report ./reports/workers.nix;
  bundles = report ./reports/bundles.nix;
  preload = report ./reports/preload.nix;
  lookalikes = report ./reports/lookalikes.nix;
  problems = lib.mapAttrs (_: result: result.problems) imported // {
    overrides = overridden.problems;
  };
}
