# The Python engine without any task, and the means to run it in a derivation or from a script.
{
  toolchain,
  lib,
  root,
  trees,
}:
let
  inherit (builtins) attrNames elem filter;
  inherit (import ./helpers.nix)
    lines
    optionalAttrs
    quote
    select
    ;

  sandboxed = toolchain.bubblewrap != null;

  run =
    name: attributes: script:
    derivation (
      attributes
      // {
        inherit name;
        inherit (toolchain) system;
        builder = toolchain.bash;
        args = [
          "-euc"
          # Nix may kill a builder whose last program closes its output before it exits.
          ''. "$scriptPath"; exit 0''
        ];
        PATH = toolchain.path;
        passAsFile = [ "script" ] ++ attributes.passAsFile or [ ];
        script = ''
          ${toolchain.prelude or ""}
          export HOME="$TMPDIR/home"
          mkdir "$HOME"
          ${script}
        '';
      }
    );

  parts = [
    "corpus/categories.toml"
    "flake.lock"
    "flake.nix"
    "launchers"
    "nix"
    "nixbench"
    "protocols"
    "vendor"
  ];
  source = select {
    name = "nixbench-engine-source";
    only = parts;
    except = [ "vendor/nixpkgs-lib/lib" ];
    inherit root;
  };

  # Compiled once, or every grading would do it again.
  engine = run "nixbench-engine" { } ''
    cp -R ${source} $out
    chmod -R u+w $out
    ${quote toolchain.python} -I -m compileall -q --invalidation-mode unchecked-hash $out/nixbench
  '';

  variables = {
    NIXBENCH_NIX = toolchain.nix;
    NIXBENCH_TOOL_PATH = toolchain.path;
    NIXBENCH_TOOLCHAIN = toolchain.name;
  }
  // optionalAttrs sandboxed { NIXBENCH_BWRAP = toolchain.bubblewrap; }
  // optionalAttrs (lib.kind == "pinned") { NIXBENCH_LIB_PATH = lib.path; };

  # A compiler is a large download, which only build probes need.
  environment =
    { builds }:
    let
      all =
        variables
        // optionalAttrs (builds && sandboxed && toolchain ? buildTools) {
          NIXBENCH_BUILD_TOOLS = toolchain.buildTools;
        };
    in
    ''
      ${lines (name: "export ${name}=${quote all.${name}}") (attrNames all)}
      ${lines (name: ''export ${name}="''${${name}:-${trees.${name}}}"'') (attrNames trees)}
      export NIXBENCH_LIB="''${NIXBENCH_LIB:-${lib.kind}}"
    '';

  # PYTHONPATH would reach the agents too, so the path travels in the command.
  python =
    home: module:
    toString (
      map quote [
        toolchain.python
        "-I"
        "-c"
        "import sys; sys.path[:0] = [sys.argv.pop(1), *${
          builtins.toJSON toolchain.pythonPath or [ ]
        }]; from ${module} import main; main()"
      ]
      ++ [ home ]
    );

  gradable =
    task:
    (elem "any" task.systems || elem toolchain.system task.systems)
    && (task.builds -> sandboxed)
    && (task.needsPinnedLib -> lib.kind == "pinned")
    && (task.needsHomeManager -> trees ? NIXBENCH_HOME_MANAGER_PATH);
in
{
  inherit
    toolchain
    lib
    root
    parts
    sandboxed
    run
    engine
    environment
    python
    ;

  # A shell command that runs the command line on the corpus at the given path.
  nixbench = corpus: "${python engine "nixbench.cli"} --corpus-root ${corpus}";

  gradableTasks = corpus: filter gradable (builtins.attrValues corpus.tasks);

  program =
    name: text:
    run name
      {
        text = "#!${toolchain.bash}\n${text}\n";
        passAsFile = [ "text" ];
      }
      ''
        mkdir -p $out/bin
        install -m 755 "$textPath" $out/bin/${name}
      ''
    // {
      meta.mainProgram = name;
    };
}
