# Puts methods on a package and on its outputs, where they give that output of the new package.
lib: methods: package:
let
  decorate =
    select: target:
    target
    // outputs
    // {
      all = lib.attrVals package.outputs outputs;
    }
    // lib.mapAttrs (
      _: method: lib.setFunctionArgs (change: select (method change)) (lib.functionArgs method)
    ) methods;

  outputs = lib.genAttrs package.outputs (name: decorate (new: new.${name}) package.${name});
in
decorate lib.id package
