lib: package: methodsFor:
let
  all = map (output: output // shared // methodsFor (lib.getAttr output.outputName)) package.all;
  shared = lib.listToAttrs (lib.zipListsWith lib.nameValuePair package.outputs all) // { inherit all; };
in
package // shared // methodsFor lib.id
