# Configuration files and command lines.
{
  lib,
  draw,
  data,
  own,
}:
let
  inherit (lib) generators gvariant;
  inherit (draw) attempt below;
  inherit (data)
    record
    scalar
    text
    tree
    word
    ;

  trees = draw.several own 20 (draw: _: tree draw 2);
  flats = draw.several own 40 (draw: _: record draw 12 scalar);
  sections = draw.several own 20 (draw: _: record draw 5 (draw: _: record draw 7 scalar));
  some =
    count: list: job:
    builtins.genList (n: job (builtins.elemAt list n)) count;
  typed = _: value: if builtins.isInt value then gvariant.mkInt32 value else value;
in
{
  ini = some 20 sections (generators.toINI { });
  iniWithLists = some 12 flats (
    flat:
    generators.toINIWithGlobalSection { listsAsDuplicateKeys = true; } {
      globalSection = flat // {
        include = [
          "a"
          "b"
        ];
      };
      sections."odd [name]" = flat;
    }
  );
  keyValue = some 30 flats (
    generators.toKeyValue {
      indent = "  ";
      mkKeyValue = generators.mkKeyValueDefault { } ":";
    }
  );
  git = some 8 trees (
    tree:
    generators.toGitINI {
      core = tree;
      "url \"x\"".insteadOf = "y";
    }
  );
  dconf = some 8 sections (
    section:
    generators.toDconfINI (
      builtins.mapAttrs (_: builtins.mapAttrs typed) section
      // {
        window = {
          size = gvariant.mkTuple [
            true
            (gvariant.mkUint32 600)
          ];
          recent = builtins.attrNames section;
          last = gvariant.mkJust "x";
        };
      }
    )
  );
  lua = some 20 trees (
    tree:
    generators.toLua { } (
      tree
      // {
        hook = generators.mkLuaInline "f()";
        none = null;
        empty = { };
      }
    )
  );
  luaBindings = some 4 flats (
    flat:
    attempt (
      generators.toLua {
        asBindings = true;
        multiline = false;
      } flat
    )
  );
  plist = some 12 trees (tree: generators.toPlist { escape = true; } (tree // { unset = null; }));
  dhall = some 20 trees (generators.toDhall { });
  pretty = some 12 trees (
    tree:
    generators.toPretty { } (
      tree
      // {
        f =
          {
            a,
            b ? 1,
          }:
          a;
        nothing = [ ];
      }
    )
  );
  preview = some 10 trees (
    tree:
    generators.toPretty { multiline = false; } (
      generators.withRecursion {
        depthLimit = 2;
        throwOnDepthLimit = false;
      } tree
    )
  );
  tooDeep = some 2 trees (tree: attempt (generators.withRecursion { depthLimit = 1; } tree));
  commandLines = some 30 flats (
    flat:
    lib.cli.toCommandLineShellGNU { } (
      flat
      // {
        v = true;
        I = [
          "a"
          "b c"
        ];
        skip = null;
      }
    )
  );
  shellVariables = draw.several own 120 (
    draw: n:
    attempt (
      lib.toShellVars {
        ${word draw + (if below n 30 == 0 then "-" else "_")} = text draw;
        list = [
          (text (draw / 7))
          n
        ];
        table.${text (draw / 11)} = n;
      }
    )
  );
  buildFlags = draw.several own 120 (
    draw: n: [
      (lib.cmakeBool (word draw) (below draw 2 == 0))
      (lib.cmakeFeature "NAME" (text draw))
      (lib.mesonBool (word draw) (below draw 3 == 0))
      (lib.withFeatureAs (below draw 5 != 0) (word draw) "/opt")
    ]
  );
}
