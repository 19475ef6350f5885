{ lib, kit, ... }:
let
  digestOf =
    path: type:
    builtins.hashString "sha256" (
      if type == "directory" then
        builtins.toJSON (
          lib.mapAttrs (name: digestOf (path + "/${name}")) (
            lib.filterAttrs (name: kind: name != "__pycache__" || kind != "directory") (builtins.readDir path)
          )
        )
      else if type == "regular" then
        builtins.readFile path
      else
        type
    );

  # The rig in the workspace is the judge, so it must be the starter's.
  untouched = kit.require (
    digestOf (kit.file "upstream") "directory"
    == "b567072f920f6422d2c04c1971069bc14ad1980dd7fd45afe00458c4f4dde921"
  ) "expected upstream/ to be unchanged, found a file that was edited, added or removed";

  # The rig draws the sites, evaluates them once, and both checks and measures those very closures.
  # It only reads a system's files, and runs none. Python looks for no bytecode in the workspace.
  accepted =
    continue:
    kit.succeeding (kit.nixCommand {
      script = ''
        python3 -ES -X pycache_prefix=/nonexistent upstream/accept --json \
          --seed ${toString (kit.random.below "sites" 1000000000000)}
      '';
    }) (run: continue (builtins.fromJSON run.stdout));

  faultless =
    group:
    accepted (
      report:
      kit.require (report.faults.${group} == [ ]) (
        lib.concatStringsSep "; " (lib.take 4 report.faults.${group})
      )
    );

  maxCalls = 8000000;
in
{
  upstream-untouched = untouched;

  # Each closure holds every path that it names, and activation and the units' scripts run.
  systems-boot = faultless "boot";

  # The root disk is found, and each device has its driver, firmware and rule.
  hardware-works = faultless "hardware";

  # Accounts, logins, tools, manuals, languages, the console and the clocks are as ordered.
  people-can-work = faultless "people";

  # So is each service.
  services-answer = faultless "services";

  # A search for the smallest choice must be clever, not long.
  evaluation-bounded = accepted (
    report:
    kit.require (
      report.calls <= maxCalls
    ) "expected at most ${toString maxCalls} calls, found ${toString report.calls}"
  );

  measure = accepted (report: kit.measured report.bytes);
}
