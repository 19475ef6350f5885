{ lib, kit, ... }:
let
  edits = {
    "atlas/run" = kit.executable ''
      #!/usr/bin/env bash
      cd "''${0%/*}"
      IFS=: read -r map rest <<<"@maps@"
      cat "$map" @home@/helper "$(<generated)" link
      echo; echo "$rest"
      read -r flag legend <<<"@flags@"
      echo "$flag $(<"$legend")"
      "$(<tool)"
      ./script
    '';
    "atlas/script" = kit.executable "#!/usr/bin/env python3\nprint('python')\n";
    "atlas-data/needed-map" = "map\n";
    "atlas-data/needed-font" = "font\n";
    "atlas-data/Fira Sans (bold)" = "bold\n";
    "atlas-data/spare-neighbour" = "unused-marker\n";
    "flat/run" = "@tiles@\n";
    "old-html/notes" = "unused-marker\n";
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
    "needed-legend"
    "needed-link"
    "needed-nested"
    "needed-runtime"
    "needed-tool"
    "needed-vendored"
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

  plugin-arguments = [
    (building "(import <data/third-party.nix>).flat" (
      build:
      kit.expect "what the outputs of a plugin without a fixup phase need"
        (lib.mapAttrs (
          _: output: builtins.filter (lib.hasPrefix "needed-") (map kit.storeName (build.closureOf output))
        ) build.outputs)
        {
          out = kit.inAnyOrder [ "needed-icon" "needed-tiles" ];
          doc = [ "needed-figure" ];
        }
    ))
    (building custom (build: holds "quill with a plugin without a fixup phase" build [ "needed-tiles" ]))
  ];

  bundled-plugins = building custom (build: [
    (holds "quill with other plugins" build (archived ++ [ "needed-words" "needed-glyphs" "needed-profile" ]))
    (prints build "${build.out}/bin/quill atlas; echo one | ${build.out}/bin/quill html" [
      "map\nhelper\nneeded-runtimeneeded-link\n0:it's & here\n--legend needed-legend\ntool\npython"
      "<main><p>one</p></main>"
    ])
  ]);

  path-settings = building "(import <data/third-party.nix>).oddNames" (
    build:
    prints build ''${settingsOf build} | sed -n 's/^fonts=//p' | tr -d '\r' | tr : '\n' | xargs -d '\n' cat'' [
      "font"
      "bold"
    ]
  );

  unused-files = building custom (
    build:
    kit.nixEval
      {
        edits = edits // {
          "README.md" = "edited";
          "atlas-data/spare-neighbour" = "edited";
          "notes/unrelated" = null;
          "old-html/notes" = "edited";
          "plugins/spelling/run" = "edited";
        };
        expr = "${custom}.drvPath";
      }
      (result: [
        result.succeeded
        (kit.equals "quill, after edits to files that it does not use" build.drvPath result.value)
      ])
  );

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
        "needed-figure"
        "needed-icon"
        "quill-plugin-atlas-2d"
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
        "dictionary=PATH\r\nfonts=PATH:PATH\r\nprint=lpr --profile PATH\r\ntemplates=PATH\r\ntitle=Größe\r\nwidth=72\r\nwrap=0\r\nzoom=1\r"
        "./\n./atlas-2d.qpl\n./atlas.qpl\n./html.qpl"
        "./\n./.buildinfo\n./deep er/\n./deep er/.buildinfo\n./deep er/pack.dat\n./deep er/wide text"
        "./generated\n./link\n./run\n./script\n./tool"
        "2"
      ]
  );
}
