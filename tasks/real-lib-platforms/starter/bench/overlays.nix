# What users do to a package set.
{ below, several, ... }:
lib: recipes: own:
let
  changes = draw: [
    (package: package.override { withDocs = true; })
    (
      package:
      package.overrideAttrs (old: {
        flags = old.flags ++ [ "-O${toString (below draw 4)}" ];
      })
    )
    (
      package:
      package.overrideAttrs (
        final: old: {
          version = "9.${toString (below draw 9)}";
          pname = "${old.pname}-${final.version}";
        }
      )
    )
    (
      package:
      (package.overrideAttrs { hardened = true; }).override (old: {
        withDocs = !old.withDocs or false;
      })
    )
    lib.lowPrio
    (lib.addMetaAttrs { badPlatforms = [ lib.systems.inspect.patterns.isRiscV ]; })
    lib.dontDistribute
  ];
  overlay =
    draw: n: _: previous:
    let
      name = builtins.elemAt recipes.names (8 + below draw (builtins.length recipes.names - 8));
    in
    {
      ${name} = builtins.elemAt (changes draw) (below n 7) previous.${name};
    };
in
several own 105 overlay
++ [
  (final: previous: {
    plugins = previous.plugins.overrideScope (
      _: old: { runtime = old.runtime.override { withDocs = false; }; }
    );
  })
]
