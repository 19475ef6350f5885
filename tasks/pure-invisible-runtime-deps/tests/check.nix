{ lib, kit, ... }:
let
  edits = {
    "atlas/run" = kit.executable ''
      #!/usr/bin/env bash
      cd "''${0%/*}"
      IFS=: read -r map rest <<<"@maps@"
      cat "$map" @home@/helper "$(<generated)" link
      echo; echo "$rest"
      "$(<tool)"
      ./script
    '';
    "atlas/script" = kit.executable "#!/usr/bin/env python3\nprint('python')\n";
    "atlas-data/needed-map" = "map\n";
    "atlas-data/needed-font" = "font\n";
    "atlas-data/spare-neighbour" = "unused-marker\n";
    "notes/unrelated" = "unused-marker\n";
  };

  building =
    expr: continue:
    kit.nixBuild { inherit edits expr; } (build: [
      build.succeeded
      (continue (build // { names = map kit.storeName (build.closureOf build.out); }))
    ]);
  stock = "(import ./. { }).quill";
  custom = "(import <data/third-party.nix>).quill";
  plugin = "(import <data/third-party.nix>).atlas";

  prints =
    build: script: lines:
    build.run { inherit script; } (run: [
      run.succeeded
      (kit.equals "the output" (lib.concatLines lines) run.stdout)
    ]);

  holds = what: build: map (name: kit.require (builtins.elem name build.names) "expected ${name} in the closure of ${what}");

  archived = [
    "needed-big-endian"
    "needed-dotfile"
    "needed-link"
    "needed-nested"
    "needed-runtime"
    "needed-tool"
    "python3"
  ];

  holdsNoMoreThanNeeded =
    what: others: build:
    let
      isSpare = name: lib.hasPrefix "spare-" name || builtins.elem name ([ "stdenv" ] ++ others);
    in
    [
      (kit.equals "what is spare in the closure of ${what}" [ ] (builtins.filter isSpare build.names))
      (build.run { script = "grep -rl unused-marker ${toString (build.closureOf build.out)}"; } (
        run: kit.equals "unused files in the closure of ${what}" "" run.stdout
      ))
    ];

  settingsOf = build: "iconv -f UTF-16 -t UTF-8 ${build.out}/etc/quill.ini";
in
{
  stock-application = building stock (
    build:
    prints build "echo one | ${build.out}/bin/quill html; echo 'world two' | ${build.out}/bin/quill spelling" [
      "<main><p>one</p></main>"
      "two"
    ]
  );

  plugin-closure = building plugin (build: holds "a plugin" build (archived ++ [ "needed-beside" ]));

  bundled-plugins = building custom (build: [
    (holds "quill with other plugins" build (archived ++ [ "needed-words" "needed-glyphs" ]))
    (prints build "${build.out}/bin/quill atlas; echo one | ${build.out}/bin/quill html" [
      "map\nhelper\nneeded-runtimeneeded-link\n0:it's & here\ntool\npython"
      "<main><p>one</p></main>"
    ])
  ]);

  path-settings = building custom (build: [
    (prints build ''cat "$(${settingsOf build} | sed -n 's/^fonts=\([^:]*\):.*/\1/p')"'' [ "font" ])
    (kit.nixEval
      {
        edits = edits // {
          "README.md" = "edited";
          "atlas-data/spare-neighbour" = "edited";
          "notes/unrelated" = null;
          "plugins/spelling/run" = "edited";
        };
        expr = "${custom}.drvPath";
      }
      (result: [
        result.succeeded
        (kit.equals "quill, after edits to files that it does not use" build.drvPath result.value)
      ])
    )
  ]);

  nothing-extra = [
    (building stock (
      holdsNoMoreThanNeeded "quill" [
        "python3"
        "quill-plugin-html"
        "quill-plugin-spelling"
      ]
    ))
    (building plugin (holdsNoMoreThanNeeded "a plugin" [ ]))
    (building custom (
      holdsNoMoreThanNeeded "quill with other plugins" [
        "dictionary-en"
        "quill-plugin-html"
      ]
    ))
  ];

  formats-kept = building custom (
    build:
    prints build
      ''
        set -e -o pipefail
        export LC_ALL=C
        head -c 2 ${build.out}/etc/quill.ini | od -An -tx1
        ${settingsOf build} | sed -E 's|/[^:\r]+|PATH|g'
        gzip -d <${build.out}/share/quill/plugins.tar.gz | tar -xv --no-same-owner | sort
        gzip -d <atlas.qpl | tar -xv --no-same-owner | sort
        grep -cE '^/nix/store/[^e]{32}-(spare-generator|needed-tool)$' .buildinfo
      ''
      [
        " ff fe"
        "dictionary=PATH\r\nfonts=PATH:PATH\r\ntemplates=PATH\r\ntitle=Größe\r\nwidth=72\r\nwrap=0\r\nzoom=1\r"
        "./\n./atlas.qpl\n./html.qpl"
        "./\n./.buildinfo\n./deep er/\n./deep er/.buildinfo\n./deep er/pack.dat\n./deep er/wide text"
        "./generated\n./link\n./run\n./script\n./tool"
        "2"
      ]
  );
}
