# Names, paths, numbers and addresses.
{
  lib,
  draw,
  data,
  own,
}:
let
  inherit (lib) strings;
  inherit (draw)
    at
    attempt
    below
    pick
    ;
  inherit (data)
    phrase
    text
    version
    word
    ;
  times = count: draw.several (at own count) count;
in
{
  split = times 300 (
    draw: n:
    lib.splitString (pick draw [
      "."
      "/"
      ", "
      ""
      "|"
    ]) (if below n 9 == 0 then "" else "a.b/${word draw}, c|${version draw}")
  );
  words = times 40 (
    draw: _:
    strings.splitStringBy (_: next: next == "-" || next == "_") (below draw 2 == 0) (
      phrase "-" draw 4 + "_"
    )
  );
  camelCase = times 24 (
    draw: n:
    lib.toCamelCase (
      phrase (pick draw [
        "-"
        "_"
        " "
      ]) draw 3
      + "HTTPServer"
    )
  );
  sentences = times 150 (draw: _: lib.toSentenceCase (lib.trim (text draw)));
  affixes = times 400 (
    draw: _:
    let
      name = "${word draw}.${text draw}.nix";
    in
    [
      (lib.hasPrefix "co" name)
      (lib.hasInfix (word (draw / 5)) name)
      (lib.removeSuffix ".nix" (lib.removePrefix "c" name))
    ]
  );
  escaped = times 200 (
    draw: _:
    map (escape: escape (text draw)) [
      lib.escapeShellArg
      lib.escapeRegex
      lib.escapeURL
      strings.escapeNixIdentifier
      strings.escapeNixString
      (strings.escapeC [
        " "
        "%"
      ])
    ]
  );
  storeNames = times 200 (draw: n: strings.sanitizeDerivationName ".${text draw}-${version draw}");
  normalPaths = times 60 (draw: _: strings.normalizePath "/${phrase "//" draw 3}/${text draw}");
  subpaths = times 80 (
    draw: _:
    attempt (
      lib.path.subpath.components (
        lib.path.subpath.join [
          (phrase "/./" draw 2)
          (pick draw [
            "a//b/"
            "."
            "c"
            "d/../e"
            "f.g"
          ])
        ]
      )
    )
  );
  numbers = times 300 (
    draw: n:
    attempt (
      lib.toInt (
        pick draw [
          " "
          ""
          "-"
          ""
          "0"
          "x"
        ]
        + toString (below draw 900)
      )
    )
  );
  padded = times 160 (draw: n: attempt (lib.fixedWidthNumber (3 + below n 6) (below draw 1100)));
  hexadecimal = times 100 (
    draw: _:
    let
      hex = lib.toHexString draw;
    in
    [
      hex
      (lib.fromHexString hex)
    ]
  );
  addresses = times 20 (
    draw: n:
    attempt (
      lib.network.ipv6.fromString "2001:DB8:${toString (below draw 9999)}::${if n == 7 then "g" else "ff"}:${toString n}/${toString (48 + n)}"
    )
  );
  versions = times 200 (
    draw: _: [
      (lib.versions.majorMinor (version draw))
      (lib.versions.pad 4 (version draw))
      (lib.getVersion "${word draw}-${version draw}")
    ]
  );
  distances = times 14 (draw: _: strings.levenshtein (phrase "" draw 2) (phrase "" (draw / 3) 2));
  suggestions = times 300 (
    draw: n: strings.levenshteinAtMost (1 + below n 2) "re${word draw}s" "re${word (draw / 9)}s"
  );
  urls = times 120 (
    draw: _:
    attempt (
      lib.nameFromURL "https://example.org/${word draw}/${word (draw / 5)}${
        pick draw [
          "-1.tar"
          "-2.zip"
          ""
        ]
      }" "-"
    )
  );
}
