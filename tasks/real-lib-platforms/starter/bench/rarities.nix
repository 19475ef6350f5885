# What few packages use, on real derivations.
lib: seed:
let
  make =
    attributes:
    derivation (
      {
        system = "x86_64-linux";
        builder = "/bin/sh";
        outputs = [
          "out"
          "dev"
        ];
      }
      // attributes
    );
  tool = lib.callPackageWith { name = "tool-${toString seed}"; } (
    {
      name,
      level ? 1,
    }:
    make { inherit name level; }
  ) { };
  pair = lib.callPackagesWith { left = 1; } (
    { left }:
    {
      a = make {
        name = "a";
        inherit left;
      };
    }
  ) { };
  functor = lib.makeOverridable {
    __functor =
      _:
      { n }:
      {
        inherit n;
      };
    extra = seed;
  };
  guarded = lib.extendDerivation false { note = "kept"; } tool;
  spliced =
    lib.makeScopeWithSplicing'
      {
        splicePackages = sets: sets.pkgsHostTarget;
        newScope = lib.callPackageWith;
      }
      {
        otherSplices = { };
        f = self: {
          a = 1;
          b = self.callPackage ({ a }: a + 1) { };
        };
      };
  shape = package: {
    inherit (package) drvPath;
    names = builtins.attrNames package;
  };
  plain =
    value:
    if builtins.isAttrs value then
      builtins.mapAttrs (_: plain) value
    else if builtins.isList value then
      map plain value
    else if builtins.isFunction value then
      "function"
    else
      value;
in
{
  overridden = map shape [
    (
      (tool.overrideDerivation (old: {
        level = old.level + 1;
      })).override
      { level = 5; }
    )
    (pair.a.override { left = 2; })
    (lib.appendToName "static" tool)
    (lib.hydraJob (tool // { meta = { }; })).dev
    (lib.lazyDerivation {
      derivation = tool;
      outputs = [
        "out"
        "dev"
      ];
      meta = { };
    })
  ];
  functor = [
    functor.extra
    ((functor { n = 1; }).override { n = 2; }).n
    (lib.functionArgs functor)
  ];
  guarded = [
    guarded.note
    (builtins.attrNames guarded.dev)
    (builtins.length guarded.all)
    (builtins.tryEval guarded.dev.outPath).success
  ];
  spliced = (spliced.overrideScope (_: _: { a = seed; })).b;
  platforms = map (system: plain (lib.systems.elaborate system)) [
    "x86_64-linux"
    "aarch64-darwin"
  ];
}
