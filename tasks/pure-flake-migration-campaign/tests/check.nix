{
  lib,
  kit,
  candidate,
  ...
}:
let
  inherit (builtins)
    attrNames
    filter
    fromJSON
    length
    readDir
    toJSON
    ;
  inherit (kit.random) between pick;

  # The system, the stage and the proxy each set a different run apart, so that a repair has to
  # branch on the right one.
  shapes = [
    {
      system = "x86_64-linux";
      ref =
        label:
        "refs/heads/${
          pick label [
            "fix"
            "feature"
          ]
        }/${toString (between label 10 999)}";
      stage = "staging";
      proxy = true;
      port = true;
      features = {
        audit = true;
        billing = false;
        tracing = true;
      };
    }
    {
      system = "aarch64-darwin";
      ref = label: "refs/tags/v${toString (between label 3 99)}.1";
      stage = "production";
      proxy = true;
      port = false;
      features = {
        audit = false;
        billing = false;
        tracing = false;
      };
    }
    {
      system = "aarch64-linux";
      ref = _: "refs/heads/main";
      stage = "production";
      proxy = false;
      port = true;
      features = {
        audit = false;
        billing = true;
        tracing = true;
      };
    }
  ];

  runs = map (
    shape:
    let
      label = what: "${shape.system}/${what}";
      number = what: between (label what);
      host = what: "${what}${toString (number what 1 9999)}.example";
    in
    {
      inherit (shape) system;
      self = {
        rev = builtins.hashString "sha1" (host "commit");
        lastModified = number "time" 1700000000 1800000000;
      };
      ci = {
        inherit (shape) stage features;
        ref = shape.ref (label "ref");
        run = number "run" 500 9999;
        cores = number "cores" 7 12;
        mirror = "https://${host "mirror"}";
        proxy = if shape.proxy then "http://${host "proxy"}:3128" else null;
        registry = {
          host = host "registry";
          port = if shape.port then number "port" 5001 5999 else null;
        };
      };
    }
  ) shapes;

  # tests/data is the repository before the move: the channel, and the projects as their jobs edited them.
  names = map (lib.removeSuffix ".nix") (attrNames (readDir ./data/projects));
  oldRuns = map (import ./data/old-ci.nix) runs;
  before = lib.genAttrs names (
    name: fromJSON (toJSON (map (evaluate: (evaluate name).recipe) oldRuns))
  );

  runner = toString [
    "name: builtins.toJSON { inherit name; value = map (run:"
    ''(import (root + "/vendor/call.nix") (run // { project = root + "/projects/''${name}.nix"; })).recipe)''
    "(builtins.fromJSON ${toJSON (toJSON runs)}); }"
  ];

  # The REPL carries on after any error, so one process does for all projects. In pure mode it can
  # read nothing but the candidate.
  withRecipes =
    continue:
    kit.succeeding
      (kit.nixCommand {
        script = ''
          flakes=(--extra-experimental-features 'nix-command flakes')
          hash=$(nix hash path "''${flakes[@]}" .)
          {
            echo "root = (builtins.fetchTree { type = \"path\"; path = \"$PWD\"; narHash = \"$hash\"; }).outPath"
            echo ${kit.quote "judge = ${runner}"}
            printf ':p judge "%s"\n' ${toString names}
          } | nix repl "''${flakes[@]}" --option pure-eval true --option allow-import-from-derivation false
        '';
      })
      (
        run: continue (lib.listToAttrs (map fromJSON (filter (lib.hasPrefix "{") (kit.lines run.stdout))))
      );

  # A link has no digest, since its imports would be resolved outside vendor/.
  digest =
    path: type:
    if type == "directory" then
      builtins.hashString "sha256" (
        toJSON (lib.mapAttrs (name: digest (path + "/${name}")) (readDir path))
      )
    else if type == "regular" then
      builtins.hashFile "sha256" path
    else
      type;

  unharmed = [
    "changelog"
    "docs-lint"
    "regex-bench"
    "robots"
    "scratch-db"
    "zpipe"
  ];
in
{
  # The package set and the caller are byte for byte as they were vendored.
  vendor-untouched = kit.require (
    digest (kit.file "vendor") ((readDir candidate).vendor or "missing")
    == "24012e50b46a6b167bf706a6d48fe101ed10daccc9b6fe4cba738ecf72182acb"
  ) "expected vendor/ as it was, found a change in it";

  # What the move did not break is still right.
  no-regressions = withRecipes (
    after:
    map (name: [
      (kit.require (after ? ${name}) "expected projects/${name}.nix to evaluate, found an error")
      (kit.equals "the recipes of ${name}" before.${name} after.${name})
    ]) unharmed
  );

  measure = withRecipes (
    after:
    kit.measured (
      1.0 * length (filter (name: after ? ${name} && after.${name} == before.${name}) names)
      / length names
    )
  );
}
