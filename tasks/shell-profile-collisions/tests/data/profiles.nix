# Profiles of unseen packages.
project:
let
  pkgs = import <minipkgs> { };
  inherit (pkgs) lib;
  inherit (import project { }) mkProfile withPriority;

  names = lib.splitString " " "alpha beta gamma delta weak strong near far farthest other plain runnable linked pointer";
  outputs = pkgs.runCommand "part" { outputs = names; } "source ${./parts.sh}";
  parts = lib.genAttrs names (name: {
    type = "derivation";
    inherit name;
    inherit (outputs.${name}) outPath;
  });

  split =
    pkgs.runCommand "split"
      {
        outputs = [
          "out"
          "bin"
          "man"
          "dev"
          "doc"
        ];
        meta.outputsToInstall = [
          "bin"
          "man"
        ];
      }
      ''
        for name in $outputs; do
          mkdir -p ''${!name}/{bin,$name}
          echo $name >''${!name}/$name/$name
        done
        echo bin >$bin/bin/tool
        echo dev >$dev/bin/loser
        echo out >$out/bin/delta
      '';

  profile =
    packages: pathsToLink:
    mkProfile {
      name = "profile";
      inherit packages pathsToLink;
    };

  mixed = with parts; [
    (withPriority 10 delta)
    gamma
    (withPriority (-1) alpha)
    (withPriority 3 beta)
    (withPriority 3 gamma)
    (withPriority 20 alpha)
  ];

  trees = with parts; {
    merged = profile mixed [ "/" ];
    reversed = profile (lib.reverseList mixed) [ "/" ];
    propagated = mkProfile {
      name = "profile";
      packages = [
        (withPriority 1 strong)
        (withPriority 1000000 weak)
      ];
    };
    limited = profile [ alpha beta plain runnable gamma ] [
      "/share/man"
      "/bin/alpha"
      "/etc/conf/beta"
      "/lib/beta.so"
    ];
    outputs = profile [
      delta
      (withPriority 4 split)
      (withPriority 1 (withPriority 9 split).doc).man.dev
    ] [ "/" ];
    selected = profile [
      delta
      (withPriority 6 split).out
      (split // { meta = split.meta // { priority = 2; }; })
    ] [ "/" ];
  };
in
{
  inherit trees;

  # The files of the named trees, with the package that each really lies in.
  list =
    words:
    let
      chosen = lib.splitString " " words;
      report = pkgs.runCommand "report" { } "python3 -IS ${./list.py} ${
        toString (map (name: "${name} ${trees.${name}}") chosen)
      } >$out";
    in
    builtins.fromJSON (builtins.readFile report);

  clashes = with parts; {
    bytes = profile [ linked plain ] [ "/share/clash" ];
    mode = profile [ pointer ] [ "/bin" ];
    kind = profile [ runnable plain ] [ "/share/kind" ];
    dangling = profile [ plain runnable ] [ "/gone" ];
  };
}
