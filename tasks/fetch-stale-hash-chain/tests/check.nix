{ lib, kit, ... }:
let
  pkgs = import <minipkgs> { };
  repoWith = args: import (kit.file "default.nix") ({ inherit pkgs; } // args);
  ours = repoWith { };
  hash = "sha256-ZPRqdSahhtI0ZVJFOuR4ylEkRnT1shuhUL1IOzn3yBI=";

  # Another shell, other tools, and stdenv's own scripts at another path.
  updatedPkgs = pkgs.extend (
    final: prev:
    let
      elsewhere.builtins = builtins // {
        path = args: builtins.path (args // { name = "next"; });
      };
      stdenv = builtins.scopedImport elsewhere <minipkgs/make-derivation.nix> {
        inherit (prev) lib system;
        shell = final.runtimeShell;
        tools = [ final.gnumake ];
      };
    in
    lib.genAttrs [ "bash" "python3" ] (name: prev.${name} // { outPath = "${./data/here}"; })
    // {
      inherit stdenv;
      stdenvNoCC = stdenv;
    }
  );

  # Fetches, as functions of the repository and of further arguments.
  release =
    repo: args:
    repo.fetchRelease (
      {
        project = "quill";
        version = "3.0~rc1";
        inherit hash;
      }
      // args
    );
  file =
    repo: args:
    repo.fetchFile (
      {
        path = "quill/aa/fix.patch";
        inherit hash;
      }
      // args
    );
  deps =
    repo: args:
    repo.fetchDeps (
      {
        src = release repo { };
        inherit hash;
      }
      // args
    );
  patched =
    repo: args:
    repo.applyPatches (
      {
        src = release repo { };
        patches = [ (file repo { }) ];
      }
      // args
    );
  fetchers = {
    fetchRelease = release;
    fetchFile = file;
    fetchDeps = deps;
  };
  patchedDeps = repo: args: deps repo { src = patched repo args; };
  twicePatchedDeps = repo: args: patchedDeps repo { src = patched repo args; };
  thricePatchedDeps = repo: args: twicePatchedDeps repo { src = patched repo args; };

  # The ways in which a patched tree gets into a fetch, other than as its whole source.
  mentions =
    lib.mapAttrs
      (
        _: use: repo: args:
        use repo (patched repo args)
      )
      {
        "fetchDeps of a folder in a patched tree" =
          repo: tree:
          deps repo {
            src = "${tree}/server";
          };
        "fetchDeps with a patch from a patched tree" =
          repo: tree: patchedDeps repo { patches = [ "${tree}/debian/fix.patch" ]; };
        "fetchRelease with a patched tree in a list" =
          repo: tree:
          release repo {
            extras = [
              "a"
              tree
            ];
          };
        "fetchFile with a patched tree in its script" =
          repo: tree: file repo { postFetch = "cat ${tree}/a ${tree}/b >>$out"; };
      };
  overridden =
    fetch: repo: args:
    (fetch repo { }).overrideAttrs args;
  overriddenPatches = repo: args: deps repo { src = overridden patched repo args; };

  # A fixed output is fetched again, and so checked against its pin, exactly if its path is new.
  refetches =
    label: fetch: before: after:
    kit.require (
      (fetch ours before).outPath != (fetch ours after).outPath
    ) "expected ${label} to fetch again when ${toString (lib.attrNames after)} changes";
  keepsPath =
    label: change: before: after:
    kit.require (
      before.outPath == after.outPath
    ) "expected ${label} to keep its path after ${change}, found a new one";

  isAsIfCalled =
    label: fetch: args:
    kit.equals "the path from ${label}, as if called so" (fetch ours args).outPath
      (overridden fetch ours args).outPath;

  scriptChanges = hook: label: fetch: [
    (refetches label fetch { ${hook} = "rm a"; } { ${hook} = "rm b"; })
    (refetches label fetch { keep = [ "a b" ]; } {
      keep = [
        "a"
        "c"
      ];
    })
    (refetches label fetch
      {
        keep = [
          "a"
          "b"
          "c"
        ];
      }
      {
        keep = [
          "a"
          "c"
          "b"
        ];
      }
    )
    (refetches label fetch { keep = "a"; } { drop = "a"; })
    (refetches label fetch { level = 1; } { level = 10; })
    (refetches label fetch { strip = true; } { strip = false; })
    (refetches label fetch { extra = ./data/here/input; } { extra = ./data/edited/input; })
    (refetches label fetch { extra = ./data/here/input/fix.patch; } {
      extra = ./data/renamed.patch;
    })
    (refetches label fetch { ${hook} = "cp -R ${./data/here/input} $out"; } {
      ${hook} = "cp -R ${./data/edited/input} $out";
    })
  ];
  readsSource.postFetch = "cp -R $src/. $out/source";
  requestChanges = wrap: [
    (refetches "fetchRelease" (wrap release) { } { version = "3.0-rc1"; })
    (refetches "fetchRelease" (wrap release) { } { project = "quire"; })
    (refetches "fetchRelease" (wrap release)
      {
        project = "a-b";
        version = "c";
      }
      {
        project = "a";
        version = "b-c";
      }
    )
    (refetches "fetchFile" (wrap file) { } { path = "quill/bb/fix.patch"; })
    (refetches "fetchDeps" (wrap deps) { } { lockFile = "other.lock"; })
    (refetches "fetchDeps" (wrap deps) { } { withDev = true; })
    (refetches "fetchDeps" (wrap deps) { } { src = release ours { version = "3.1"; }; })
    (refetches "fetchDeps" (wrap deps) { } { src = release ours { hash = lib.fakeHash; }; })
    (refetches "fetchDeps" (wrap deps) { src = "${release ours { }}/a"; } {
      src = "${release ours { hash = lib.fakeHash; }}/a";
    })
    (refetches "fetchDeps" (wrap deps) { src = "${patched ours { }}/a"; } {
      src = "${patched ours { }}/b";
    })
    # Of a local source, a fetch reads the lock file and whatever its script asks for.
    (refetches "fetchDeps" (wrap deps) { src = ./data/here/input; } { src = ./data/relocked/input; })
    (map
      (
        args:
        refetches "fetchDeps" (wrap deps) (args // { src = ./data/here/input; }) (
          args // { src = ./data/edited/input; }
        )
      )
      [
        { lockFile = "other.lock"; }
        readsSource
      ]
    )
    (lib.mapAttrsToList (label: fetch: scriptChanges "postFetch" label (wrap fetch)) fetchers)
  ];
  patchChanges =
    label: fetch:
    let
      other = file ours { path = "quill/bb/fix.patch"; };
      endingIn = last: {
        patches = [
          (file ours { })
          other
          (file ours { path = last; })
        ];
      };
    in
    [
      (refetches label fetch { } { src = release ours { version = "3.1"; }; })
      (refetches label fetch { } { src = release ours { hash = lib.fakeHash; }; })
      (refetches label fetch { src = ./data/here/input; } { src = ./data/edited/input; })
      (refetches label fetch { } { patches = [ other ]; })
      (refetches label fetch
        {
          patches = [
            (file ours { })
            other
          ];
        }
        {
          patches = [
            other
            (file ours { })
          ];
        }
      )
      (refetches label fetch { patches = [ ./data/here/input/fix.patch ]; } {
        patches = [ ./data/edited/input/fix.patch ];
      })
      (refetches label fetch (endingIn "quill/cc/fix.patch") (endingIn "quill/dd/fix.patch"))
      (scriptChanges "postPatch" label fetch)
    ];

  everyFetch =
    check:
    lib.mapAttrsToList check (
      fetchers
      // {
        "fetchDeps of a patched tree" = patchedDeps;
        "fetchDeps of a tree patched three times" = thricePatchedDeps;
      }
    );

  isFixedOutput =
    label: fetch:
    let
      result = fetch ours { };
      mode = if label == "fetchFile" then "flat" else "recursive";
    in
    kit.equals "the path of ${label}, a fixed output" (kit.fixedOutputPath {
      inherit (result) name;
      inherit hash mode;
    }) result.outPath;
  showsName =
    label: fetch:
    kit.expect "the name from ${label}" (fetch ours { name = "my-label"; }).name (
      kit.containing "my-label"
    );
  builds = expr: kit.nixBuild { inherit expr; } (build: build.succeeded);

  labelled =
    fetch: repo: args:
    fetch repo (args // { name = "label"; });
  tallyVendor = repo: args: (repo.tally.overrideAttrs args).vendor;
  depsOfOverriddenFolder = repo: args: deps repo { src = "${overridden patched repo args}/a"; };

  # Paths that never change would keep the last two promises too.
  followsRequest = refetches "fetchDeps" deps { } { withDev = true; };

  moved = repoWith { mirror = ./data/mirror; };
  inputsAt = folder: {
    src = folder;
    patches = [ (folder + "/fix.patch") ];
  };
  usersOfSrc = {
    fetchDeps = deps;
    "fetchDeps with a script" = repo: args: deps repo (args // readsSource);
    applyPatches = patched;
    "fetchDeps of a patched tree" = patchedDeps;
    "an overridden fetchDeps" = overridden deps;
    "an overridden applyPatches" = overridden patched;
  };
  ignores =
    change: before: after: label: fetch:
    keepsPath label change (fetch ours before) (fetch ours after);
  ignoresMirror =
    label: fetch: keepsPath label "a change of mirror" (fetch ours { }) (fetch moved { });

  updated = repoWith { pkgs = updatedPkgs; };
  notes = {
    meta.description = "Noted";
    passthru.update = _: null;
  };
  ignoresToolchain =
    args: label: fetch:
    keepsPath label "a toolchain update" (fetch ours (
      args // { nativeBuildInputs = [ pkgs.python3 ]; }
    )) (fetch updated (args // { nativeBuildInputs = [ updatedPkgs.python3 ]; }));
in
{
  # `tally` 2.0 and `tally-lts` build correctly, and the next bump fetches again.
  ships-both-versions = [
    (builds ''
      with import ./. { };
      (import <minipkgs> { }).runCommand "versions" { } '''
        found="$(''${tally}/bin/tally 5 6 7 8), $(''${tally-lts}/bin/tally 5 6 7 8)"
        echo "found: $found"
        [[ $found == "tally 2.0: 26, tally 1.9 18" ]]
        touch $out
      '''
    '')
    (refetches "tally.vendor" tallyVendor { } { version = "2.1"; })
  ];

  # All that the README describes keeps working, and every correct pin stays correct.
  fetchers-still-work = [
    (lib.mapAttrsToList isFixedOutput fetchers)
    (lib.mapAttrsToList showsName (fetchers // { applyPatches = patched; }))
    (builds "import <data/unseen.nix>")
  ];

  # After a change to anything that can affect what a fetch produces, it is not answered with the
  # old output.
  changed-request-refetches = [
    (requestChanges lib.id)
    (kit.within "with a name given" (requestChanges labelled))
    (patchChanges "fetchDeps of a patched tree" patchedDeps)
    (patchChanges "fetchDeps of a tree patched three times" thricePatchedDeps)
    (lib.mapAttrsToList (label: fetch: [
      (refetches label fetch { } { postPatch = "rm a"; })
      (refetches label fetch { name = "label"; } {
        name = "label";
        patches = [ ];
      })
    ]) mentions)
  ];

  # Changing an argument with `overrideAttrs` is the same as having called the function so.
  override-refetches = kit.within "through overrideAttrs" [
    (requestChanges overridden)
    (patchChanges "fetchDeps of a patched tree" overriddenPatches)
    (refetches "fetchDeps of a folder in a patched tree" depsOfOverriddenFolder { } {
      postPatch = "rm a";
    })
    (isAsIfCalled "fetchRelease" release { version = "3.1"; })
    (isAsIfCalled "fetchFile" file { path = "quill/bb/other.patch.gz"; })
    (isAsIfCalled "fetchDeps" deps { src = patched ours { }; })
  ];

  # Switching mirrors, or checking a repository out in another folder, changes no store path.
  location-is-free = [
    (keepsPath "tally" "a change of mirror" ours.tally moved.tally)
    (everyFetch ignoresMirror)
    (everyFetch (
      ignores "a move of the checkout" (inputsAt ./data/here/input) (inputsAt ./data/there/input)
    ))
    (lib.mapAttrsToList (ignores "a checkout under another name" { src = ./data/here; } {
      src = ./data/there;
    }) usersOfSrc)
    (lib.mapAttrsToList (ignores "a mirror of its own" { } {
      mirror = pkgs.writeText "mirror" "";
    }) fetchers)
    followsRequest
  ];

  # Updating `pkgs`, or editing `meta` or `passthru`, changes the store path of no fetch.
  toolchain-is-free = [
    (keepsPath "fetchDeps" "an override of its source's meta and passthru" (patchedDeps ours { }) (
      overriddenPatches ours notes
    ))
    (lib.mapAttrsToList (ignoresToolchain { name = "label"; }) mentions)
    (keepsPath "tally.vendor" "a toolchain update" ours.tally.vendor updated.tally.vendor)
    (everyFetch (ignoresToolchain { }))
    (everyFetch (ignores "a change of meta and passthru" { } notes))
    followsRequest
  ];
}
