{ lib, kit, ... }:
let
  fetched =
    check:
    kit.nixCommand
      {
        edits."probe/make-mirrors.py" = builtins.readFile ./data/make-mirrors.py;
        script = builtins.readFile ./data/build-cases.sh;
      }
      (
        run:
        let
          line = builtins.elemAt (kit.splitOn "\n" run.stdout);
          cases = lib.mergeAttrsList (builtins.fromJSON (line 0));
          outOf = name: cases.${name}.out;
          built = name: cases ? ${name} && !kit.hasInfix (outOf name) (line 1);
        in
        [
          run.succeeded
          (check {
            inherit outOf;
            gives = name: what:
              kit.require (built name)
                "expected the pinned tree ${what}, found that the fetch ${if cases ? ${name} then "failed" else "does not evaluate"}";
            refuses = name: what: kit.require (!built name) "expected a failure ${what}, found a result";
            allBadLog = line 2;
            noPinLog = line 3;
            badPathsLog = line 4;
          })
        ]
      );

  pinnedPath =
    name: outputHash:
    (derivation {
      inherit name outputHash;
      outputHashMode = "recursive";
      system = "any";
      builder = "none";
    }).outPath;
  ledger = "sha256-YRE2hL179hvBBFTclacfxyuFM6vKbl6Ysnf0N8lKbYE=";
  other = "sha256-zwLOgdbhBnUqumradeEPp0VmiixG02ZxhuRgejW4BhA=";
  plain = "sha256-/H/cZTCeJO/6scDCFb420Dho8bXt45FE93gqimPH0gU=";
in
{
  our-sources = fetched (it: [
    (it.gives "ledger" "for sources.ledger")
    (it.gives "ledger-zip" "for sources.ledger-zip")
    (kit.equals "the path of sources.ledger" (pinnedPath "ledger-3.2" ledger) (it.outOf "ledger"))
    (kit.equals "the path of sources.ledger-zip" (pinnedPath "ledger-3.2-zip" ledger) (it.outOf "ledger-zip"))
  ]);

  falls-back = fetched (it: [
    (it.gives "damaged-first" "after missing and truncated archives")
    (it.gives "old-notation" "after a sound archive of another tree, with a base-32 sha256")
    (it.gives "new-pin" "after a sound archive of another tree, with a SHA-512 pin and a postFetch from overrideAttrs")
  ]);

  paths-as-urls = fetched (it: [
    (it.gives "odd-paths" "from a path with a space and a tilde in its name, after paths that do not exist")
    (it.gives "odd-folder" "from the path of a tar archive, in a folder with a space in its name")
    (it.refuses "bad-paths" "when no path is good")
    (map (part: kit.expect "the log when no path is good" it.badPathsLog (kit.containing part)) [
      "absent.tar.gz"
      "plain.tar.gz"
    ])
  ]);

  faithful-unpacking = fetched (it: [
    (it.gives "zip" "from a zip with modes, links, dot files and a name whose encoding it does not give")
    (it.gives "flat-zip" "from a zip with stripRoot = false")
    (it.gives "zip-without-modes" "from a zip that records no modes")
    (it.gives "closed-folders" "from a tar whose folders and files deny their owner access")
    (it.refuses "stray-entry" "for an archive with a dot file beside its root")
  ]);

  post-fetch = fetched (it: [
    (it.gives "edited" "from a postFetch that fails on one mirror and leaves files behind on the next")
    (it.gives "single-file" "from a postFetch that replaces $out with a file")
    (it.gives "hard-link" "from a postFetch that edits one of two files which a tar stores as hard links")
    (it.refuses "failing-script" "for a postFetch with a failing command")
  ]);

  reports-failure = fetched (it: [
    (it.refuses "all-bad" "when no mirror is good")
    (map (part: kit.expect "the log when no mirror is good" it.allBadLog (kit.containing part)) [
      "/absent.tar.gz"
      "/other.tar.gz"
      "/cut.zip"
      "/plain.tar.gz"
      other
      plain
    ])
    (it.refuses "no-pin" "without a pin")
    (kit.expect "the log without a pin" it.noPinLog (kit.containing other))
  ]);
}
