{ lib, kit, ... }:
let
  # Modules by a name of our own, each with its imports and its key in two layouts of one lock.
  # The ring's halves differ only in their sources, and the twins only in their imports.
  graph = lib.importJSON ./data/graph.json;
  nested = lib.importJSON ./data/nested.json;
  names = lib.unique (lib.concatMap (node: lib.attrNames node.imports) (lib.attrValues graph)) ++ [
    "app"
    "fsevents"
    "shim"
  ];
  cycle = [ "core" "host" "plugA" "plugB" "shim" ];
  eachNode = check: lib.mapAttrsToList check graph;

  inspected =
    check:
    kit.nixBuild { expr = "import <data/modules.nix>"; } (build: [
      build.succeeded
      (build.run
        {
          files."inspect-modules.py" = builtins.readFile ./data/inspect.py;
          script = "/usr/bin/python3 -I inspect-modules.py ${build.out} ${lib.escapeShellArgs names}";
        }
        (run: [
          run.succeeded
          (check (lib.mapAttrs (_: node: (builtins.fromJSON run.stdout).${node.nested}) graph))
        ])
      )
    ]);

  repo = import (kit.file "default.nix") { };
  pathsIn =
    layout: args:
    let
      modules = repo.importLock ({ lock = nested; mirror = ./data/mirror; } // args);
    in
    lib.mapAttrs (_: node: "${modules.${node.${layout}}}") graph;
  before = pathsIn "nested" { };
  moves =
    change: expected: after:
    kit.equals "the modules with a new path after ${change}" (lib.sort lib.lessThan expected) (
      lib.filter (name: before.${name} != after.${name}) (lib.attrNames graph)
    );
  edited = packages: pathsIn "nested" { lock = lib.recursiveUpdate nested { inherit packages; }; };
  next = {
    version = "9";
    resolved = "registry/next-9";
    integrity = "sha256-Qdqw4S7+l8Dw0suP0z31GQ09yAGdcdeWAbeqfzpQyto=";
  };
  updating = name: edited { ${graph.${name}.nested} = next; };
  withFixup = name: pathsIn "nested" { fixups.${name} = "touch fixed"; };

  # A lock of one module, which imports itself.
  single = entry: fixups: ''
    (import <minipkgs> { }).writeText "module" "''${
      ((import ./. { }).importLock {
        mirror = <data/mirror>;
        fixups = ${fixups};
        lock.packages."".dependencies.a = "*";
        lock.packages."node_modules/a" = builtins.fromJSON ${lib.strings.escapeNixString (builtins.toJSON (next // { dependencies.a = "*"; } // entry))};
      })."node_modules/a"
    }"
  '';
  refused = what: result: kit.require (!result.ok) "expected ${what} to be refused, found that it was accepted";
in
{
  locked-imports = inspected (
    found:
    eachNode (
      name: node: [
        (kit.equals "the source of ${node.nested}" node.source found.${name}.source)
        (lib.mapAttrsToList (
          alias: target:
          kit.equals "the real path of ${alias}, imported by ${node.nested}" found.${target}.real
            found.${name}.finds.${alias}
        ) node.imports)
      ]
    )
  );

  no-undeclared-imports = inspected (
    found:
    eachNode (
      name: node:
      kit.equals "undeclared names that ${node.nested} can import" [ ] (
        lib.attrNames (
          lib.filterAttrs (_: path: path != null && path != found.${name}.real) (
            removeAttrs found.${name}.finds (lib.attrNames node.imports)
          )
        )
      )
    )
  );

  minimal-rebuilds = [
    (moves "an update of a module that nothing imports" [ "app" ] (updating "app"))
    (moves "an update of a leaf" (cycle ++ [ "app" "util" ]) (updating "util"))
    (moves "an update within a cycle" (cycle ++ [ "app" ]) (updating "plugB"))
    (moves "a new fixup" [ "app" ] (withFixup "app"))
    (moves "a new fixup within a cycle" (cycle ++ [ "app" ]) (withFixup "shim"))
    (moves "the addition of a module" [ ] (edited {
      "node_modules/@a/first" = next // { dependencies.plug = "*"; };
    }))
  ];

  layout-independent = [
    (moves "npm laid the same graph out differently" [ ] (
      pathsIn "hoisted" { lock = lib.importJSON ./data/hoisted.json; }
    ))
  ];

  fixups-and-errors = [
    (inspected (
      found:
      kit.expect "what the fixups wrote" (lib.mapAttrs (_: module: module.fixed) found) (
        lib.mapAttrs (_: _: null) graph
        // {
          plugA = "plug saw registry/core-1";
          plugB = "plug saw registry/core-1";
          shim = "shim saw registry/@ui/host-1";
          host = "host saw registry/shim-1";
        }
      )
    ))
    (kit.nixBuild { expr = single { } ''{ a = "false; true"; }''; } (refused "a fixup with a failing command"))
    (kit.nixBuild { expr = single { integrity = lib.fakeHash; } "{ }"; } (refused "a wrong integrity"))
    (kit.nixEval { expr = "(${single { dependencies.absent = "*"; } "{ }"}).drvPath"; } (
      refused "a dependency that is not locked"
    ))
  ];
}
