# Profiles of unseen packages.
project:
let
  pkgs = import <minipkgs> { };
  inherit (pkgs) lib;
  inherit (import project { }) mkProfile withPriority;

  names = lib.concatMap (lib.splitString " ") [
    "alpha beta gamma delta weak strong near far farthest other plain runnable linked pointer"
    "editor spell pager theme desktop xa xb xc sides"
  ];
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
    limited =
      profile
        [ alpha beta plain runnable gamma ]
        [
          "/share/man"
          "/bin/alpha"
          "/etc/conf/beta"
          "/lib/beta.so"
        ];
    outputs =
      profile
        [
          delta
          (withPriority 4 split)
          (withPriority 1 (withPriority 9 split).doc).man.dev
        ]
        [ "/" ];
    selected =
      profile
        [
          delta
          (withPriority 6 split).out
          (
            split
            // {
              meta = split.meta // {
                priority = 2;
              };
            }
          )
        ]
        [ "/" ];
    nested =
      profile
        [
          (profile [ (withPriority 1 editor) ] [ "/share/man" ])
          (withPriority 9 (profile [ (withPriority 1 editor) ] [ "/bin" ]))
          pager
          (profile [ (withPriority 2 theme) ] [ "/etc/pager/theme" ])
        ]
        [ "/" ];
    deep =
      profile
        [
          (withPriority 7 (
            profile
              [ (withPriority 1 (profile [ editor ] [ "/share" "/bin/view" ])) ]
              [ "/share/man" "/bin" "/lib" ]
          )).out
          (withPriority 6 pager)
          (withPriority 1 (profile [ editor ] [ "/bin/spell" ]))
          (profile [ (withPriority 9 theme) ] [ "/bin/spell" "/etc/pager/theme" ])
          (profile [ plain runnable ] [ "/share/clash" ])
          (profile [ (withPriority 4 linked) ] [ "/share/clash" ])
        ]
        [ "/" ];
    loops = profile [ xc xb (withPriority 3 xa) ] [ "/bin" "/share" ];
    inside = profile [ xa xb ] [ "/bin/X11/X11" ];
  };
in
{
  inherit trees;

  # The files of the named trees, with the package that each really lies in.
  list =
    words:
    let
      chosen = lib.splitString " " words;
      report = pkgs.runCommand "report" { } ''
        python3 -IS ${./list.py} ${toString (map (name: "${name} ${trees.${name}}") chosen)} >$out
      '';
    in
    builtins.fromJSON (builtins.readFile report);

  # The same for single paths, each of the form TREE/PATH, since a tree with loops has no end.
  lookUp =
    words:
    let
      inTree = word: "${trees.${treeOf word}}${lib.removePrefix (treeOf word) word}";
      treeOf = word: lib.head (lib.splitString "/" word);
      report =
        pkgs.runCommand "report" { }
          "python3 -IS ${./list.py} --paths ${
            toString (map (word: "${word} ${inTree word}") (lib.splitString " " words))
          } >$out";
    in
    builtins.fromJSON (builtins.readFile report);

  clashes = with parts; {
    bytes = profile [ linked runnable plain ] [ "/share/clash" ];
    mode = profile [ pointer ] [ "/bin" ];
    kind = profile [ runnable plain ] [ "/share/kind" ];
    dangling = profile [ linked plain runnable ] [ "/gone" ];
    # What these two propagate is equally far away, so their own priorities break no tie.
    propagation = profile [ (withPriority 1 editor) (withPriority 9 desktop) ] [ "/bin/spell" ];
  };
}
