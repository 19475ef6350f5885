# A job is a pending step that no other waits for, with all the steps that it takes.
{ lib, pending }:
let
  chains = lib.mapAttrs (
    name: step: lib.foldl' (all: other: all // chains.${other}) { ${name} = step; } step.after
  ) pending;
  awaited = lib.concatMap (step: step.after) (lib.attrValues pending);
  merged = field: steps: lib.foldl' (all: step: all // step.${field}) { } (lib.attrValues steps);
in
lib.mapAttrsToList (name: step: rec {
  inherit name;
  inherit (step) system;
  steps = chains.${name};
  features = lib.concatMap (part: part.features) (lib.attrValues steps);
  has = merged "has" steps;
  makes = merged "makes" steps;
}) (removeAttrs pending awaited)
