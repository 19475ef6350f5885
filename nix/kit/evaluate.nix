# What the engine evaluates: the outcome of some criteria of one evaluator.
{
  check,
  # Without one, this is loaded in `nix repl`, which then calls `ask` with each.
  request ? null,
  libPath,
  workspacePath,
  observationsPath,
  # Only an open task has one.
  seed ? null,
  nixpkgsPath ? null,
  home-managerPath ? null,
  ...
}:
let
  trees =
    (if nixpkgsPath == null then { } else { nixpkgs = /. + nixpkgsPath; })
    // (if home-managerPath == null then { } else { home-manager = /. + home-managerPath; });
  # nixpkgs works only with its own lib.
  lib = import (if trees ? nixpkgs then trees.nixpkgs + "/lib" else /. + libPath);
  candidate = /. + workspacePath;
  kit = import ./. {
    inherit
      lib
      candidate
      seed
      trees
      ;
  };
  checks =
    kit.call check { inherit lib kit candidate; }
    // (if seed == null then { } else { small-change = kit.smallChange; });
  answer =
    text:
    let
      inherit (builtins.fromJSON text) criteria hopeful;
      known = builtins.fromJSON (builtins.readFile observationsPath);
      resolve = import ./resolve.nix (known // { inherit hopeful; });
    in
    {
      names = builtins.attrNames checks;
      outcomes = builtins.listToAttrs (
        map (name: {
          inherit name;
          value = resolve name checks.${name};
        }) (builtins.filter (name: checks ? ${name}) criteria)
      );
    };
in
if request == null then { ask = text: builtins.toJSON (answer text); } else answer request
