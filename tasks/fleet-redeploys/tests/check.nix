{ lib, kit, ... }:
let
  digests = {
    "acceptance.py" = "8ff43671033883ea46c3c6d79e3ed30d9b598e14e38ab1f7920c605d51a71740";
    "switch.py" = "7c114169c6d87eae0dc8213c5a6ed91b440b95e3330646a7076e97c025dcefea";
    "system.nix" = "0b708a9834dc2c98fe4948f673501a25b8bf54b374124d018b0b00eb58a74b4a";
  };
  untouched = lib.mapAttrsToList (
    name: digest:
    kit.require (
      builtins.hashFile "sha256" (kit.file "platform/${name}") == digest
    ) "expected platform/${name} to be unchanged, found an edit"
  ) digests;

  # The replay runs the workspace's platform, so it starts only if that is the starter's.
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
  # The platform sets the weights, and says what is acceptable.
  platform-untouched = untouched;

  # No service is stale, missing or wrong on any day of the very history that is measured.
  services-work = replayed (_: true);

  measure = replayed (result: kit.measured result.cost);
}
