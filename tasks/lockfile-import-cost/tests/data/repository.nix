# Draws the files of a repository, with sizes scaled by `percent`. The seed decides names, versions,
# hashes and which entries are faulty. The shapes of the graphs are fixed, so the cost moves little.
{ lib, kit }:
id: percent:
let
  draw = lib.mapAttrs (
    _: function: label:
    function "${id}/${label}"
  ) kit.random;
  words = draw.shuffle "words" (
    lib.splitString " " "acorn brook cedar delta ember flint grove heron inlet jolly knoll lemon maple north olive pearl quill"
  );

  tools = rec {
    inherit lib draw;
    nth = list: index: builtins.elemAt list (lib.mod index (builtins.length list));
    every =
      step: offset: index:
      lib.mod index step == offset;
    scaled = count: lib.max 6 (count * percent / 100);
    numbered = count: make: builtins.genList make count;
    number =
      label: low: high:
      toString (draw.between label low high);
    word = index: nth words index;
    name =
      index:
      "${word index}-${
        nth [
          "core"
          "io"
          "util"
          "sys"
          "json"
          "log"
          "net"
        ] (index / 17 + index)
      }";
    digest = algorithm: label: builtins.hashString algorithm "${number "salt" 0 999999}/${label}";
    sri =
      algorithm: label:
      builtins.convertHash {
        hash = digest algorithm label;
        hashAlgo = algorithm;
        toHashFormat = "sri";
      };
    # One index of the last quarter, where a fault cuts off little.
    faulty = label: count: draw.between "faulty/${label}" (count * 3 / 4) (count - 1);
    # Up to `fan` later indexes, so that the graph has layers and no cycle.
    below =
      count: fan: index:
      lib.unique (
        builtins.filter (other: other < count) (
          numbered fan (k: index + 1 + count / 7 + lib.mod (index * (k + 3) + 5 * k) (count / 4 + 1))
        )
      );
    release = label: index: {
      major = if every 4 1 index then 0 else draw.between "${label}/major" 1 11;
      minor = draw.between "${label}/minor" 1 14;
      patch = draw.between "${label}/patch" 1 12;
      suffix =
        if every 19 7 index then
          draw.pick "${label}/pre" [
            "-rc.2"
            "-beta.11"
            "-alpha.x"
          ]
        else
          lib.optionalString (every 23 9 index) "+build-5";
    };
    show = it: "${toString it.major}.${toString it.minor}.${toString it.patch}${it.suffix}";
    # A range that holds the release.
    range =
      separator: it: index:
      let
        major = toString it.major;
        minor = "${major}.${toString it.minor}";
      in
      if lib.hasPrefix "-" it.suffix then
        ">=${minor}.${toString it.patch}-alpha.3"
      else
        nth [
          "^${minor}.0"
          "~${minor}"
          "${minor}"
          "^${minor}.${toString it.patch}"
          ">=${minor}.1${separator}<${toString (it.major + 1)}"
          "${major}.*"
        ] index;
    licence =
      label: index:
      nth [
        "MIT"
        "MIT OR Apache-2.0"
        "ISC"
        "MIT/Apache-2.0"
        "(GPL-3.0-only OR bsd-3-clause) AND (MIT OR Zlib)"
        "Apache-2.0 WITH LLVM-exception OR MPL-2.0"
        (draw.pick "${label}/licence" [
          "GPL-2.0-only"
          "MIT AND SSPL-1.0"
          "Unlicense"
          "Zlib AND MIT OR ISC AND MIT"
        ])
      ] index;
    size = label: 1000 * draw.between "${label}/size" 20 180;
    lines = list: lib.concatStringsSep "\n" list + "\n";
    toml =
      value:
      if builtins.isAttrs value then
        "{ ${lib.concatStringsSep ", " (assignments value)} }"
      else if builtins.isList value then
        "[${lib.concatMapStringsSep ", " toml value}]"
      else
        builtins.toJSON value;
    assignments = lib.mapAttrsToList (key: value: "${key} = ${toml value}");
    packageTables = lib.concatMapStrings (entry: "\n[[package]]\n${lines (assignments entry)}");
  };
  inherit (tools)
    name
    nth
    number
    numbered
    scaled
    word
    ;

  settings = {
    batchBytes = 1000 * draw.between "batch" 1450 1550;
    licences = draw.shuffle "licences" [
      "MIT"
      "ISC"
      "Apache-2.0"
      "BSD-2-Clause"
      "BSD-3-Clause"
      "Zlib"
      "MPL-2.0"
      "0BSD"
      "CC0-1.0"
      "Unicode-3.0"
    ];
    mirrors = {
      "https://crates.example/" = "https://cache.example/crates/";
      "https://js.example/" = "https://cache.example/js/";
      "https://js.example/@" = "https://scoped.example/";
    }
    // lib.listToAttrs (
      numbered 14 (
        index:
        lib.nameValuePair "https://${nth [ "js" "py" "modules" ] index}.example/${word index}" "https://team${toString (lib.mod index 3)}.example/${word index}"
      )
    );
    advisories = numbered (scaled 60) (index: {
      id = "ADV-${number "advisory" 100 900}-${toString index}";
      package = "${nth [ "cargo" "npm" "yarn" ] index}:${name (index * 5 / 2)}";
      versions = nth [
        "<12.${number "fixed/${toString index}" 0 9}"
        ">=12 || <0.0.${number "fixed/${toString index}" 1 9}"
        "*"
        ">=13.1.0-rc.1"
      ] index;
    });
    wellKnown = numbered (scaled 90) (
      index:
      lib.replaceStrings [ (nth [ "-" "o" "l" "?" ] index) ] [ (nth [ "_" "0" "1" "" ] index) ] (
        name (index * 3)
      )
    );
  };

  overrides = ''
    [
      { match = "cargo:*-sys"; apply = old: { inputs = old.inputs ++ [ "pkg-config" "lib''${old.name}" ]; }; }
      { match = "*:${word 3}-*"; versions = ">=${number "override" 2 6} || 0.x"; apply = old: { patches = old.patches ++ [ "''${old.version}.patch" ]; }; }
      { match = "npm:@${word 0}/*"; apply = _: { license = "LicenseRef-Ours OR MIT"; }; }
      { match = "python:${word 5}*"; apply = old: { env = old.env // { CFLAGS = "-O${number "optimise" 1 3} -g"; }; }; }
      { match = "*${word 5}*"; apply = old: { env = old.env // { INPUTS = toString old.inputs; }; inputs = [ "${word 8}" ]; }; }
      { match = "go:git.example/*"; versions = "^1"; apply = _: { license = "BSD-3-Clause"; }; }
      { match = "yarn:${word 2}.core"; apply = _: { patches = [ "never.patch" ]; }; }
    ]
  '';
in
{
  "lockplan.json" = builtins.toJSON settings;
  "overrides.nix" = overrides;
}
// import ./cargo.nix tools
// import ./javascript.nix tools
// import ./python.nix tools
// import ./go.nix tools
