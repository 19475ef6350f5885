{ lib, util, ... }:
rec {
  # Two variants of a package have one name, and both may be among the inputs.
  identity = package: package.id;

  withPropagated = package: [ package ] ++ lib.concatMap withPropagated package.propagatedInputs;

  propagated = packages: util.lists.uniqueBy identity (lib.concatMap withPropagated packages);

  runtimeClosure =
    package: util.graph.reachable identity (each: each.inputs ++ each.propagatedInputs) [ package ];
}
