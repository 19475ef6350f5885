{ lib }:
lib.genAttrs [ "cpp" "go" "java" "node" "python" "rust" ] (name: import (./. + "/${name}.nix"))
