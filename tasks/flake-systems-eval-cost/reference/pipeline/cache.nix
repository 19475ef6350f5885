# Each system's jobs are dealt to its builders. A job goes to the builder that ends up with the least
# to build, counting what that builder has already.
{
  lib,
  util,
  site,
  jobs,
  ...
}:
let
  inherit (util.drv)
    distinct
    pathsOf
    totalSize
    ;

  plan =
    group:
    let
      place =
        builders: job:
        let
          grown = builder: distinct (builder.has ++ job.needs);
          chosen = util.sets.best (builder: -totalSize (grown builder)) builders;
        in
        map (
          builder:
          if builder.id == chosen.id then
            builder
            // {
              has = grown builder;
              jobs = builder.jobs ++ [ job.name ];
            }
          else
            builder
        ) builders;
      idle = id: {
        inherit id;
        has = [ ];
        jobs = [ ];
      };
      everything = util.drv.reach (drv: drv.inputs) (map (job: job.drv) group);
    in
    {
      builders =
        map
          (builder: {
            inherit (builder) jobs;
            size = totalSize builder.has;
          })
          (
            lib.foldl' place (lib.genList idle site.builders) (
              lib.filter (job: lib.hasSuffix "-test" job.name) group
            )
          );
      paths = lib.length everything;
      size = totalSize everything;
    };
in
lib.mapAttrs (_: plan) (lib.groupBy (job: job.system) jobs)
