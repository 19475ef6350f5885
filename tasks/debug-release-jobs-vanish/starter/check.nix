# What CI does, in one process.
let
  release = import ./release.nix { };
in
builtins.mapAttrs (system: jobs: {
  jobs = builtins.deepSeq (map (job: job.drvPath) (builtins.attrValues jobs)) (
    builtins.attrNames jobs
  );
  skipped = release.skipped.${system};
}) release.jobs
