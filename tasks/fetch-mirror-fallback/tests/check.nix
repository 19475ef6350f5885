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
          outOf = name: (builtins.fromJSON (line 0)).${name}.out;
          built = name: !kit.hasInfix (outOf name) (line 1);
        in
        [
          run.succeeded
          (check {
            inherit outOf;
            gives = name: what: kit.require (built name) "expected the pinned tree ${what}, found that the fetch failed";
            refuses = name: what: kit.require (!built name) "expected a failure ${what}, found a result";
            allBadLog = line 2;
            noPinLog = line 3;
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
    (it.gives "wrong-first" "after a sound archive of another tree, with a SHA-512 pin")
    (it.gives "old-notation" "after a sound archive of another tree, with a base-32 sha256")
  ]);

  faithful-unpacking = fetched (it: [
    (it.gives "zip" "from a zip with modes, links and dot files")
    (it.gives "flat-zip" "from a zip with stripRoot = false")
    (it.gives "zip-without-modes" "from a zip that records no modes")
    (it.refuses "stray-entry" "for an archive with a dot file beside its root")
  ]);

  post-fetch = fetched (it: [
    (it.gives "edited" "from a postFetch that fails on one mirror and leaves files behind on the next")
    (it.gives "single-file" "from a postFetch that replaces $out with a file")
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
