# The wrappers that make a definition conditional, plural, ranked or ordered.
let
  ranked = _type: priority: content: { inherit _type priority content; };
in
rec {
  mkIf = condition: content: {
    inherit condition content;
    _type = "if";
  };
  mkMerge = contents: {
    inherit contents;
    _type = "merge";
  };
  mkAssert = holds: message: mkIf (if holds then true else throw "mkAssert failed: ${message}");
  # deadnix: skip
  mkDefinition = { file, value, ... }@definition: definition // { _type = "definition"; };

  defaultOverridePriority = 100;
  mkOverride = ranked "override";
  mkVMOverride = mkOverride 10;
  mkForce = mkOverride 50;
  mkImageMediaOverride = mkOverride 60;
  mkDefault = mkOverride 1000;
  mkOptionDefault = mkOverride 1500;

  defaultOrderPriority = 1000;
  mkOrder = ranked "order";
  mkBefore = mkOrder 500;
  mkAfter = mkOrder 1500;
}
