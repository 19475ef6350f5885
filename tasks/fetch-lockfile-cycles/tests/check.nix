{ lib, kit, ... }:
let
  # Modules by a name of our own, each with its imports and its key in two layouts of one lock.
  # The ring's halves differ only in their sources, and the twins only in their imports.
  graph = lib.importJSON ./data/graph.json;
  cycle = [ "core" "host" "plugA" "plugB" "shim" ];
  eachNode = check: lib.mapAttrsToList check graph;

  # In a store below another root, a source filter is shown other paths than in the agent's store.
  # So this one has a prefix of its own, and no root.
  nix =
    command:
    kit.nixCommand {
      script = ''
        top=$(dirname "$PWD")/nix
        export NIX_STORE_DIR=$top/store NIX_STATE_DIR=$top/state NIX_LOG_DIR=$top/log
        NIX_CONFIG+=$'store = local\nrestrict-eval = true\nallow-import-from-derivation = false\n'
        ${command}
      '';
    };
  # Nix now and then kills a builder that has closed its output but not yet exited.
  build =
    expr:
    nix ''
      build() { nix-build --no-out-link --expr ${lib.escapeShellArg expr} 2>&1 >../built | tee ../log >&2; }
      build || { grep -q 'signal 9' ../log && { build || build; }; } || exit 1
      cat "$(<../built)"
    '';
  evaluate = expr: nix "nix-instantiate --eval --strict --json --read-write-mode --expr ${lib.escapeShellArg expr}";
  json = check: run: [
    run.succeeded
    (check (builtins.fromJSON run.stdout))
  ];
  inspected = check: build "import <data/modules.nix>" (json check);
  paths = group: check: evaluate "(import <data/paths.nix>).${group}" (json check);

  # A lock of one module, which imports itself and bundles another.
  single = entry: fixups: key: ''
    (import <minipkgs> { }).writeText "module" "''${
      ((import ./. { }).importLock {
        mirror = <data/mirror>;
        fixups = ${fixups};
        lock.packages."".dependencies.kit = "*";
        lock.packages."node_modules/kit" = builtins.fromJSON ${
          lib.strings.escapeNixString (
            builtins.toJSON ((lib.importJSON ./data/nested.json).packages."node_modules/kit" // { dependencies = { kit = "*"; tty = "*"; }; } // entry)
          )
        };
        lock.packages."node_modules/kit/node_modules/tty" = { version = "1"; inBundle = true; };
      })."${key}"
    }"
  '';
  refused = what: run: kit.require (run.status != 0) "expected ${what} to be refused, found that it was accepted";
in
{
  locked-imports = [
    (inspected (found: [
      (eachNode (
        name: node: [
          (kit.equals "the source of ${node.nested}" node.source found.${name}.source)
          (lib.mapAttrsToList (
            alias: target:
            kit.equals "the real path of ${alias}, imported by ${node.nested}" found.${target}.real
              found.${name}.finds.${alias}
          ) node.imports)
        ]
      ))
      (lib.mapAttrsToList (
        place: next:
        kit.equals "the real path of ${next}, imported by ${place} in a ring of near copies" found.${next}.real
          found.${place}.finds.${baseNameOf next}
      ) (lib.importJSON ./data/near-ring.json))
      (kit.equals "a module's own file test/node_modules/sample/id" "sample" found.kit.sample)
    ]))
    (paths "nearCopies" (
      lib.mapAttrsToList (how: kit.equals "the number of folders for seven entries that all reach one which differs ${how}" 7)
    ))
    (paths "missedByFixup" (kit.equals "the entries that keep their path when they reach a near copy whose fixup changes" [ ]))
  ];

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

  minimal-rebuilds = paths "updates" (
    moved:
    lib.mapAttrsToList
      (change: expected: kit.equals "the modules with a new path after ${change}" (lib.sort lib.lessThan expected) moved.${change})
      {
        "an update of a module that nothing imports" = [ "app" ];
        "an update of a leaf" = cycle ++ [ "app" "cli" "kit" "old" "util" ];
        "an update within a cycle" = cycle ++ [ "app" ];
        "an update of a module that leaves its bundled modules as they were" = [ "cli" "kit" ];
        "a new fixup" = [ "app" ];
        "a new fixup within a cycle" = cycle ++ [ "app" ];
        "the addition of a module" = [ ];
      }
  );

  layout-independent = paths "layouts" (
    lib.mapAttrsToList (layout: kit.equals "the modules with another path in a lock with ${layout}" [ ])
  );

  partial-mirror = kit.within "with unused modules that the mirror lacks" (
    paths "partialMirror" (kit.equals "the modules with a new path" [ ])
  );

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
          cli = "cli is set up";
        }
      )
    ))
    (build (single { } ''{ kit = "false; true"; }'' "node_modules/kit") (refused "a fixup with a failing command"))
    (build (single { integrity = lib.fakeHash; } "{ }" "node_modules/kit") (refused "a wrong integrity"))
    (build (single { integrity = lib.fakeHash; } "{ }" "node_modules/kit/node_modules/tty") (
      refused "a bundled module from a source with a wrong integrity"
    ))
    (evaluate "(${single { dependencies.absent = "*"; } "{ }" "node_modules/kit"}).drvPath" (
      refused "a dependency that is not locked"
    ))
  ];
}
