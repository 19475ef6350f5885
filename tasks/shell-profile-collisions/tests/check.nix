{
  lib,
  kit,
  candidate,
}:
let
  profiles = "(import <data/profiles.nix> ./.)";
  overrides = import ./data/overrides.nix candidate;

  observe =
    expr:
    kit.nixValue {
      inherit expr;
      allowBuilds = true;
    };

  # These build profiles of data/profiles.nix, and tell in which package each file really lies.
  withTrees = names: observe ''${profiles}.list "${toString names}"'';
  withMergedTrees = withTrees [
    "merged"
    "reversed"
    "limited"
  ];
  withOutputTrees = withTrees [
    "outputs"
    "selected"
  ];
  withNestedTrees = withTrees [
    "nested"
    "deep"
  ];
  pathsLeadTo =
    owners:
    observe ''${profiles}.lookUp "${toString (lib.attrNames owners)}"'' (
      found: kit.expect "the packages behind the paths" found owners
    );

  holdsExactly = name: owners: trees: [
    (kit.equals "further files in the profile ${name}" [ ] (
      lib.subtractLists (lib.attrNames owners) (lib.attrNames trees.${name})
    ))
    (kit.expect "the profile ${name}" trees.${name} owners)
  ];
  ownedBy = owner: files: lib.genAttrs files (_: owner);

  mergedOwners =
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
    //
      ownedBy
        (kit.anyOf [
          "beta"
          "gamma"
        ])
        [
          "/bin/same"
          "/bin/twin"
        ]
    // {
      "/bin/dangling" = "dangling";
      "/bin/knot" = "dangling";
      "/bin/X11/xterm" = "gamma";
    };

  withOutputsProfile = kit.succeeding (kit.nixBuild { expr = "${profiles}.trees.outputs"; });

  # The log must name the package that is the odd one, and any of those that it clashes with.
  reportsClash =
    name:
    {
      path,
      odd,
      others,
    }:
    let
      part = package: kit.containing "-part-${package}";
    in
    kit.nixBuild { expr = "${profiles}.clashes.${name}"; } (build: [
      (kit.require (!build.ok) "expected a clash of ${name} to fail the build")
      (map (kit.expect "the log" build.log) [
        (kit.containing path)
        (part odd)
        (kit.anyOf (map part others))
      ])
    ]);
in
{
  # The repository's own check builds, and `nix/check.nix` stays as it is.
  toolbox-works = observe ''
    let
      inherit (import ./. { }) check profile;
      original = (import <minipkgs> { }).callPackage <data/check.nix> { inherit profile; };
    in
    builtins.seq (builtins.readFile original) (${kit.snippets.editedAttributes} original check)
  '' (kit.equals "the edited attributes of the check" [ ]);

  # Each path goes to the best-ranked packages that have it, in any order of `packages`. Folders
  # merge, and only what `pathsToLink` lets in counts.
  merges-as-documented = [
    (withMergedTrees (holdsExactly "merged" mergedOwners))
    (withMergedTrees (found: kit.equals "the profile in reverse order" found.merged found.reversed))
    (withMergedTrees (
      holdsExactly "limited" {
        "/etc/conf/beta" = "beta";
        "/lib/beta.so" = "beta";
        "/bin/alpha" = "alpha";
        "/share/man/alpha.1" = "alpha";
        "/share/man/gamma.1" = "gamma";
      }
    ))
  ];

  # More than one package may have a loop of links, like `bin/X11 -> .`.
  loops-merge = pathsLeadTo {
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

  # Propagated packages go in, and rank below all requested ones, by the fewest steps.
  propagated-rank-last = withTrees [ "propagated" ] (
    holdsExactly "propagated" {
      "/bin/a" = "weak";
      "/bin/b" = "near";
      "/bin/c" = "far";
      "/bin/far" = "far";
      "/bin/farthest" = "farthest";
      "/bin/near" = "near";
      "/bin/other" = "other";
      "/bin/strong" = "strong";
      "/bin/weak" = "weak";
    }
  );

  # A package stands for its `outputsToInstall`, and a selected output for itself. Either keeps its
  # priority, and no other output stays alive.
  outputs-keep-priority = [
    (withOutputTrees (
      holdsExactly "outputs" {
        "/bin/bin" = "split-bin";
        "/bin/delta" = "delta";
        "/bin/loser" = "split-dev";
        "/bin/tool" = "split-bin";
        "/dev/dev" = "split-dev";
        "/man/man" = "split-man";
        "/share/data/delta" = "delta";
      }
    ))
    (withOutputTrees (
      holdsExactly "selected" {
        "/bin/bin" = "split-bin";
        "/bin/delta" = "delta";
        "/bin/loser" = "delta";
        "/bin/tool" = "split-bin";
        "/man/man" = "split-man";
        "/out/out" = "split";
        "/share/data/delta" = "delta";
      }
    ))
    (withOutputsProfile (
      profile:
      kit.expect "the closure" (kit.closureNames profile profile.out) (
        kit.lacks [
          "split"
          "split-doc"
        ]
      )
    ))
  ];

  # `withPriority` holds for what `override` and `overrideAttrs` make, and changes nothing else.
  overrides-keep-priority = [
    (kit.expect "the priorities" overrides.priorities (
      lib.mapAttrs (_: _: 7) overrides.before.packages
    ))
    (kit.equals "all else" overrides.before overrides.after)
  ];

  # A profile among `packages` stands for all that goes into it, with the same limits and ranks.
  profiles-nest = [
    (withNestedTrees (
      holdsExactly "nested" {
        "/bin/edit" = "editor";
        "/bin/page" = "pager";
        "/bin/spell" = "spell";
        "/bin/view" = "pager";
        "/etc/pager/theme" = "theme";
        "/share/man/edit.1" = "editor";
        "/share/man/spell.1" = "spell";
      }
    ))
    (withNestedTrees (
      holdsExactly "deep" {
        "/bin/page" = "pager";
        "/bin/spell" = "theme";
        "/bin/view" = "pager";
        "/etc/pager" = "pager";
        "/share/clash" = "runnable";
        "/share/man/edit.1" = "pager";
        "/share/man/spell.1" = "spell";
      }
    ))
  ];

  # Where the best-ranked packages differ, the build fails, and names the path and two of them.
  clashes-are-reported = lib.mapAttrsToList reportsClash {
    bytes = {
      path = "share/clash";
      odd = "plain";
      others = [
        "linked"
        "runnable"
      ];
    };
    mode = {
      path = "bin/run";
      odd = "runnable";
      others = [
        "linked"
        "plain"
      ];
    };
    dangling = {
      path = "gone";
      odd = "linked";
      others = [
        "plain"
        "runnable"
      ];
    };
    kind = {
      path = "share/kind";
      odd = "plain";
      others = [ "runnable" ];
    };
    propagation = {
      path = "bin/spell";
      odd = "spell";
      others = [ "theme" ];
    };
  };
}
