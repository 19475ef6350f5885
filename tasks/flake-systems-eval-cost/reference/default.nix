{ lib, site }:
let
  util = import ./lib context;
  context = {
    inherit util site;
    lib = lib // builtins;
    inputs = import ./inputs context;
    source = import ./source context;
    workspace = import ./workspace context;
    instances = import ./outputs/instances.nix context;
    outputs = import ./outputs context;
  };
in
context.outputs
// {
  inherit (context.instances) pkgsFor;
  inherit util;
  audit = import ./inputs/audit.nix context;
  hygiene = import ./source/hygiene.nix context;
  pipeline = import ./pipeline context;
  maintenance = {
    conditions = import ./workspace/conditions.nix context;
    history = import ./source/history.nix context;
    releases = import ./inputs/consolidate.nix context;
    renames = import ./source/renames.nix context;
  };
}
