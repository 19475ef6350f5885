{ lib }:
import ./operations.nix // { resolve = import ./resolve.nix { inherit lib; }; }
