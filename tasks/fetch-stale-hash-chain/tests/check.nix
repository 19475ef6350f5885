{ lib, kit, ... }:
let
  pkgs = import <minipkgs> { };
  repoWith = args: import (kit.file "default.nix") ({ inherit pkgs; } // args);
  repo = repoWith { };
  hash = "sha256-ZPRqdSahhtI0ZVJFOuR4ylEkRnT1shuhUL1IOzn3yBI=";

  # Another shell, other tools, and stdenv's own scripts at another path.
  updated = pkgs.extend (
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
  release = r: args: r.fetchRelease ({ project = "quill"; version = "3.0~rc1"; inherit hash; } // args);
  file = r: args: r.fetchFile ({ path = "quill/aa/fix.patch"; inherit hash; } // args);
  deps = r: args: r.fetchDeps ({ src = release r { }; inherit hash; } // args);
  patched = r: args: r.applyPatches ({ src = release r { }; patches = [ (file r { }) ]; } // args);
  fetchers = { fetchRelease = release; fetchFile = file; fetchDeps = deps; };
  patchedDeps = r: args: deps r { src = patched r args; };
  twicePatchedDeps = r: args: patchedDeps r { src = patched r args; };
  # The ways in which a patched tree gets into a fetch, other than as its whole source.
  mentions = lib.mapAttrs (_: use: r: args: use r (patched r args)) {
    "fetchDeps of a folder in a patched tree" = r: tree: deps r { src = "${tree}/server"; };
    "fetchDeps with a patch from a patched tree" = r: tree: patchedDeps r { patches = [ "${tree}/debian/fix.patch" ]; };
    "fetchRelease with a patched tree in a list" = r: tree: release r { extras = [ "a" tree ]; };
    "fetchFile with a patched tree in its script" = r: tree: file r { postFetch = "cat ${tree}/a ${tree}/b >>$out"; };
  };
  overridden = fetch: r: args: (fetch r { }).overrideAttrs args;
  overriddenPatches = r: args: deps r { src = overridden patched r args; };

  # A fixed output is fetched again, and so checked against its pin, exactly if its path is new.
  differs =
    label: fetch: before: after:
    kit.require ((fetch repo before).outPath != (fetch repo after).outPath)
      "expected ${label} to fetch again when ${toString (lib.attrNames after)} changes, found the old store path";
  stays =
    label: change: before: after:
    kit.require (before.outPath == after.outPath) "expected ${label} to keep its store path after ${change}, found a new one";

  asCalled =
    label: fetch: args:
    kit.equals "the path from ${label}, as if called so" (fetch repo args).outPath (overridden fetch repo args).outPath;

  scriptChanges = hook: label: fetch: [
    (differs label fetch { ${hook} = "rm a"; } { ${hook} = "rm b"; })
    (differs label fetch { keep = [ "a b" ]; } { keep = [ "a" "c" ]; })
    (differs label fetch { extra = ./data/here/input; } { extra = ./data/edited/input; })
    (differs label fetch { extra = ./data/here/input/fix.patch; } { extra = ./data/renamed.patch; })
    (differs label fetch { ${hook} = "cp -R ${./data/here/input} $out"; } { ${hook} = "cp -R ${./data/edited/input} $out"; })
  ];
  requestChanges = wrap: [
    (differs "fetchRelease" (wrap release) { } { version = "3.0-rc1"; })
    (differs "fetchRelease" (wrap release) { } { project = "quire"; })
    (differs "fetchRelease" (wrap release) { project = "a-b"; version = "c"; } { project = "a"; version = "b-c"; })
    (differs "fetchFile" (wrap file) { } { path = "quill/bb/fix.patch"; })
    (differs "fetchDeps" (wrap deps) { } { lockFile = "other.lock"; })
    (differs "fetchDeps" (wrap deps) { } { withDev = true; })
    (differs "fetchDeps" (wrap deps) { } { src = release repo { version = "3.1"; }; })
    (differs "fetchDeps" (wrap deps) { } { src = release repo { hash = lib.fakeHash; }; })
    (differs "fetchDeps" (wrap deps) { src = "${release repo { }}/a"; } { src = "${release repo { hash = lib.fakeHash; }}/a"; })
    (differs "fetchDeps" (wrap deps) { src = "${patched repo { }}/a"; } { src = "${patched repo { }}/b"; })
    (differs "fetchDeps" (wrap deps) { src = ./data/here/input; } { src = ./data/edited/input; })
    (lib.mapAttrsToList (label: fetch: scriptChanges "postFetch" label (wrap fetch)) fetchers)
  ];
  patchChanges =
    label: fetch:
    let
      other = file repo { path = "quill/bb/fix.patch"; };
    in
    [
      (differs label fetch { } { src = release repo { version = "3.1"; }; })
      (differs label fetch { } { src = release repo { hash = lib.fakeHash; }; })
      (differs label fetch { src = ./data/here/input; } { src = ./data/edited/input; })
      (differs label fetch { } { patches = [ other ]; })
      (differs label fetch { patches = [ (file repo { }) other ]; } { patches = [ other (file repo { }) ]; })
      (differs label fetch { patches = [ ./data/here/input/fix.patch ]; } { patches = [ ./data/edited/input/fix.patch ]; })
      (scriptChanges "postPatch" label fetch)
    ];

  everyFetch =
    check:
    lib.mapAttrsToList check (
      fetchers
      // {
        "fetchDeps of a patched tree" = patchedDeps;
        "fetchDeps of a tree patched twice" = twicePatchedDeps;
      }
    );
  pinnedPath =
    drv: outputHashMode:
    (derivation {
      inherit (drv) name;
      inherit outputHashMode;
      outputHash = hash;
      system = "any";
      builder = "none";
    }).outPath;
in
{
  ships-both-versions = [
    (kit.nixBuild {
      expr = ''
        with import ./. { };
        (import <minipkgs> { }).runCommand "versions" { } '''
          found="$(''${tally}/bin/tally 5 6 7 8), $(''${tally-lts}/bin/tally 5 6 7 8)"
          echo "found: $found"
          [[ $found == "tally 2.0: 26, tally 1.9 18" ]]
          touch $out
        '''
      '';
    } (build: build.succeeded))
    (differs "tally.vendor" (r: args: (r.tally.overrideAttrs args).vendor) { } { version = "2.1"; })
  ];

  fetchers-still-work = [
    (lib.mapAttrsToList (label: fetch: [
      (kit.equals "the path of ${label}, a fixed output"
        (pinnedPath (fetch repo { }) (if label == "fetchFile" then "flat" else "recursive"))
        (fetch repo { }).outPath
      )
      (kit.expect "the name from ${label}" (fetch repo { name = "my-label"; }).name (kit.containing "my-label"))
    ]) fetchers)
    (kit.expect "the name from applyPatches" (patched repo { name = "my-label"; }).name (kit.containing "my-label"))
    (kit.nixBuild { expr = "import <data/unseen.nix>"; } (build: build.succeeded))
  ];

  changed-request-refetches = [
    (requestChanges lib.id)
    (kit.within "with a name given" (requestChanges (fetch: r: args: fetch r (args // { name = "label"; }))))
    (patchChanges "fetchDeps of a patched tree" patchedDeps)
    (patchChanges "fetchDeps of a tree patched twice" twicePatchedDeps)
    (lib.mapAttrsToList (label: fetch: [
      (differs label fetch { } { postPatch = "rm a"; })
      (differs label fetch { name = "label"; } { name = "label"; patches = [ ]; })
    ]) mentions)
  ];

  override-refetches = kit.within "through overrideAttrs" [
    (requestChanges overridden)
    (patchChanges "fetchDeps of a patched tree" overriddenPatches)
    (differs "fetchDeps of a folder in a patched tree" (r: args: deps r { src = "${overridden patched r args}/a"; }) { } {
      postPatch = "rm a";
    })
    (asCalled "fetchRelease" release { version = "3.1"; })
    (asCalled "fetchFile" file { path = "quill/bb/other.patch.gz"; })
    (asCalled "fetchDeps" deps { src = patched repo { }; })
  ];

  location-is-free =
    let
      moved = repoWith { mirror = ./data/mirror; };
      inputsAt = folder: {
        src = folder;
        patches = [ (folder + "/fix.patch") ];
      };
    in
    [
      (stays "tally" "a change of mirror" repo.tally moved.tally)
      (everyFetch (
        label: fetch: [
          (stays label "a change of mirror" (fetch repo { }) (fetch moved { }))
          (stays label "a move of the caller's checkout" (fetch repo (inputsAt ./data/here/input)) (
            fetch repo (inputsAt ./data/there/input)
          ))
        ]
      ))
      (lib.mapAttrsToList
        (
          label: fetch:
          stays label "a checkout of its source under another name" (fetch repo { src = ./data/here; }) (
            fetch repo { src = ./data/there; }
          )
        )
        {
          fetchDeps = deps;
          applyPatches = patched;
          "fetchDeps of a patched tree" = patchedDeps;
          "an overridden fetchDeps" = overridden deps;
          "an overridden applyPatches" = overridden patched;
        }
      )
      (lib.mapAttrsToList (
        label: fetch:
        stays label "a mirror of its own" (fetch repo { }) (fetch repo { mirror = pkgs.writeText "mirror" ""; })
      ) fetchers)
    ];

  toolchain-is-free =
    let
      next = repoWith { pkgs = updated; };
      notes = {
        meta.description = "Noted";
        passthru.update = _: null;
      };
    in
    [
      (stays "fetchDeps" "an override of its source's meta and passthru" (patchedDeps repo { }) (
        overriddenPatches repo notes
      ))
      (lib.mapAttrsToList (
        label: fetch:
        stays label "a toolchain update" (fetch repo { name = "label"; nativeBuildInputs = [ pkgs.python3 ]; }) (
          fetch next { name = "label"; nativeBuildInputs = [ updated.python3 ]; }
        )
      ) mentions)
      (stays "tally.vendor" "a toolchain update" repo.tally.vendor next.tally.vendor)
      (everyFetch (
        label: fetch: [
          (stays label "a toolchain update" (fetch repo { nativeBuildInputs = [ pkgs.python3 ]; }) (
            fetch next { nativeBuildInputs = [ updated.python3 ]; }
          ))
          (stays label "a change of meta and passthru" (fetch repo { }) (fetch repo notes))
        ]
      ))
    ];
}
