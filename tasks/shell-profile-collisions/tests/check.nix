{ lib, kit, ... }:
let
  profiles = "(import <data/profiles.nix> ./.)";

  trees =
    names: check:
    kit.nixEval
      {
        expr = "${profiles}.list \"${names}\"";
        allowBuilds = true;
      }
      (run: [
        run.succeeded
        (check run.value)
      ]);

  is = name: owners: found: [
    (kit.equals "further files in the profile ${name}" [ ] (
      lib.subtractLists (lib.attrNames owners) (lib.attrNames found.${name})
    ))
    (kit.expect "the profile ${name}" found.${name} owners)
  ];
  mergedTrees = trees "merged reversed limited";
  outputTrees = trees "outputs selected";
  ownedBy = owner: paths: lib.genAttrs paths (_: owner);

  clash =
    name: words:
    kit.nixBuild { expr = "${profiles}.clashes.${name}"; } (build: [
      (kit.require (!build.ok) "expected a clash of ${name} to fail the build")
      (map (word: kit.expect "the log" build.log (kit.containing word)) words)
    ]);
in
{
  toolbox-works = kit.nixBuild {
    expr = "(import ./. { }).check";
    edits."nix/check.nix" = builtins.readFile ./data/check.nix;
  } (build: build.succeeded);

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

  clashes-are-reported = [
    (clash "bytes" [ "share/clash" "-part-linked" "-part-plain" ])
    (clash "mode" [ "bin/run" "-part-plain" "-part-runnable" ])
    (clash "kind" [ "share/kind" "-part-plain" "-part-runnable" ])
    (clash "dangling" [ "gone" "-part-plain" "-part-runnable" ])
  ];
}
