{ lib, kit, ... }:
let
  digestOf =
    path: type:
    builtins.hashString "sha256" (
      if type == "directory" then
        builtins.toJSON (lib.mapAttrs (name: digestOf (path + "/${name}")) (builtins.readDir path))
      else if type == "regular" then
        builtins.readFile path
      else
        type
    );

  fixed = [
    "config"
    "crates"
    "db"
    "docs"
    "native"
    "proto"
    "services"
    "toolchain/kiln.py"
    "toolchain/step.nix"
    "web"
  ];
  digest = builtins.hashString "sha256" (
    toString (map (name: digestOf (kit.file name) (builtins.readFileType (kit.file name))) fixed)
  );
  untouched =
    kit.require (digest == "c543298caa8ba45d95c8484cff6b5f4627e9957f20241751c971fa23dfbb43a8")
      "expected the toolchain and the sources to be unchanged, found a file that was edited, added or removed";

  # The replay runs the workspace's toolchain, so it starts only if that is the starter's.
  # tests/data/nix is the starter's build, which says what the deliverables are.
  replayed = continue: [
    untouched
    (kit.succeeding
      (kit.nixCommand {
        script = ''
          data=$(nix-instantiate --store dummy:// --find-file data)
          python3 -B "$data/replay.py" . ${toString (kit.random.below "history" 1000000000000)}
        '';
      })
      (
        run:
        let
          result = builtins.fromJSON run.stdout;
        in
        if result.problem != null then kit.fail result.problem else continue result
      )
    )
  ];
in
{
  # The toolchain sets the weights, and the sources are the first commit.
  sources-untouched = untouched;

  # Nothing is stale, missing or wrong at any commit of the very history that is measured.
  same-deliverables = replayed (_: true);

  # The first build is not counted, so later work must not move there.
  cold-build = replayed (
    result:
    kit.require (
      result.cold < 18000
    ) "expected a build from an empty cache to take under 18000 seconds, found ${toString result.cold}"
  );

  measure = replayed (result: kit.measured result.seconds);
}
