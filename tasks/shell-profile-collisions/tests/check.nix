{
  lib,
  kit,
  candidate,
}:
let
  profiles = "(import <data/profiles.nix> ./.)";
  overrides = import ./data/overrides.nix candidate;

  observe =
    expr: check:
    kit.nixEval
      {
        inherit expr;
        allowBuilds = true;
      }
      (run: [
        run.succeeded
        (check run.value)
      ]);

  trees = names: observe "${profiles}.list \"${names}\"";
  paths =
    owners:
    observe "${profiles}.lookUp \"${toString (lib.attrNames owners)}\"" (
      found: kit.expect "the packages behind the paths" found owners
    );

  is = name: owners: found: [
    (kit.equals "further files in the profile ${name}" [ ] (
      lib.subtractLists (lib.attrNames owners) (lib.attrNames found.${name})
    ))
    (kit.expect "the profile ${name}" found.${name} owners)
  ];
  mergedTrees = trees "merged reversed limited";
  outputTrees = trees "outputs selected";
  nestedTrees = trees "nested deep";
  ownedBy = owner: files: lib.genAttrs files (_: owner);

  clash =
    name: words:
    kit.nixBuild { expr = "${profiles}.clashes.${name}"; } (build: [
      (kit.require (!build.ok) "expected a clash of ${name} to fail the build")
      (map (word: kit.expect "the log" build.log (kit.containing word)) words)
    ]);
in
{
  toolbox-works = observe ''
    let
      inherit (import ./. { }) check profile;
      original = (import <minipkgs> { }).callPackage <data/check.nix> { inherit profile; };
    in
    builtins.seq (builtins.readFile original) (import <data/edited.nix> original check)
  '' (kit.equals "the edited attributes of the check" [ ]);

  merges-as-documented = [
    (mergedTrees (is "merged" (
      ownedBy "alpha" [
        "/.hidden"
        "/bin/alias"
        "/bin/alpha"
        "/bin/tool"
        "/etc/conf"
        "/lib/alpha.so"
        "/share/data/alpha"
        "/share/man/alpha.1"
        "/share/manual/alpha"
        "/share/mixed/alpha"
        "/share/nix-support/alpha"
        "/share/odd [*]/a b"
      ]
      // ownedBy "beta" [
        "/bin/X11/beta"
        "/bin/beta"
        "/bin/loser"
        "/lib/beta.so"
        "/real/beta.so"
        "/share/nix-support/beta"
        "/share/odd [*]/-n"
        "/share/odd [*]/new\nline"
        "/share/only/beta"
      ]
      // ownedBy "gamma" [
        "/share/data/gamma"
        "/share/man/gamma.1"
        "/share/mixed/.gamma"
      ]
      // ownedBy "delta" [
        "/bin/delta"
        "/share/data/delta"
      ]
      // ownedBy (kit.anyOf [
        "beta"
        "gamma"
      ]) [ "/bin/same" "/bin/twin" ]
      // {
        "/bin/dangling" = "dangling";
        "/bin/knot" = "dangling";
        "/bin/X11/xterm" = "gamma";
      }
    )))
    (mergedTrees (found: kit.equals "the profile in reverse order" found.merged found.reversed))
    (mergedTrees (is "limited" {
      "/etc/conf/beta" = "beta";
      "/lib/beta.so" = "beta";
      "/bin/alpha" = "alpha";
      "/share/man/alpha.1" = "alpha";
      "/share/man/gamma.1" = "gamma";
    }))
  ];

  loops-merge = paths {
    "loops/bin/xc" = "xc";
    "loops/bin/X11/xa" = "xa";
    "loops/bin/X11/xc" = "absent";
    "loops/bin/X11/xterm" = "xc";
    "loops/bin/X11/X11/xterm" = "absent";
    "loops/bin/X11/X11R6/X11/X11/X11R6/xb" = "xb";
    "loops/lib/xa.so" = "absent";
    "loops/share/up/lib/xa.so" = "xa";
    "loops/share/up/share/up/lib/xb.so" = "xb";
    "loops/share/ring/next/next/next/xa" = "xa";
    "loops/share/ring/next/next/next/odd" = "xb";
    "loops/share/ring/next/next/next/even" = "absent";
    "loops/share/ring/next/next/next/next/even" = "xb";
    "loops/share/flip/other/side" = "xc";
    "loops/share/flip/other/other/side" = "sides";
    "inside/bin/xa" = "absent";
    "inside/bin/X11/xb" = "absent";
    "inside/bin/X11/X11/xa" = "xa";
    "inside/bin/X11/X11/X11/xb" = "xb";
  };

  propagated-rank-last = trees "propagated" (is "propagated" (
    lib.listToAttrs (
      map (name: lib.nameValuePair "/bin/${name}" name) [
        "far"
        "farthest"
        "near"
        "other"
        "strong"
        "weak"
      ]
    )
    // {
      "/bin/a" = "weak";
      "/bin/b" = "near";
      "/bin/c" = "far";
    }
  ));

  outputs-keep-priority = [
    (outputTrees (is "outputs" {
      "/bin/bin" = "split-bin";
      "/bin/delta" = "delta";
      "/bin/loser" = "split-dev";
      "/bin/tool" = "split-bin";
      "/dev/dev" = "split-dev";
      "/man/man" = "split-man";
      "/share/data/delta" = "delta";
    }))
    (outputTrees (is "selected" {
      "/bin/bin" = "split-bin";
      "/bin/delta" = "delta";
      "/bin/loser" = "delta";
      "/bin/tool" = "split-bin";
      "/man/man" = "split-man";
      "/out/out" = "split";
      "/share/data/delta" = "delta";
    }))
    (kit.nixBuild { expr = "${profiles}.trees.outputs"; } (build: [
      build.succeeded
      (kit.expect "the closure" (map kit.storeName (build.closureOf build.out)) (
        kit.lacks [
          "split"
          "split-doc"
        ]
      ))
    ]))
  ];

  overrides-keep-priority = [
    (kit.expect "the priorities" overrides.priorities (lib.mapAttrs (_: _: 7) overrides.before.packages))
    (kit.equals "all else" overrides.before overrides.after)
  ];

  profiles-nest = [
    (nestedTrees (is "nested" {
      "/bin/edit" = "editor";
      "/bin/page" = "pager";
      "/bin/spell" = "spell";
      "/bin/view" = "pager";
      "/etc/pager/theme" = "theme";
      "/share/man/edit.1" = "editor";
      "/share/man/spell.1" = "spell";
    }))
    (nestedTrees (is "deep" {
      "/bin/page" = "pager";
      "/bin/spell" = "theme";
      "/bin/view" = "pager";
      "/etc/pager" = "pager";
      "/share/clash" = "runnable";
      "/share/man/edit.1" = "pager";
      "/share/man/spell.1" = "spell";
    }))
  ];

  clashes-are-reported = [
    (clash "bytes" [ "share/clash" "-part-linked" "-part-plain" ])
    (clash "mode" [ "bin/run" "-part-plain" "-part-runnable" ])
    (clash "kind" [ "share/kind" "-part-plain" "-part-runnable" ])
    (clash "dangling" [ "gone" "-part-plain" "-part-runnable" ])
  ];
}
