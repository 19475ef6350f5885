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
    closure
    distinct
    pathsOf
    totalSize
    ;

  plan =
    group:
    let
      needs = job: closure "references" [ job.drv ];
      place =
        builders: job:
        let
          sizes = lib.listToAttrs (
            map (drv: {
              name = drv.outPath;
              value = drv.size;
            }) (needs job)
          );
          total = util.sets.sum (lib.attrValues sizes);
          grown =
            builder:
            builder.size + total - util.sets.sum (lib.attrValues (builtins.intersectAttrs sizes builder.has));
          chosen = util.sets.best (builder: -grown builder) builders;
        in
        map (
          builder:
          if builder.id == chosen.id then
            builder
            // {
              has = builder.has // sizes;
              size = grown builder;
              jobs = builder.jobs ++ [ job.name ];
            }
          else
            builder
        ) builders;
      idle = id: {
        inherit id;
        has = { };
        size = 0;
        jobs = [ ];
      };
      everything =
        let
          node = drv: {
            key = drv.outPath;
            inherit (drv) inputs size;
          };
        in
        builtins.genericClosure {
          startSet = map (job: node job.drv) group;
          operator = drv: map node drv.inputs;
        };
    in
    {
      builders =
        map
          (builder: {
            inherit (builder) jobs;
            size = builder.size;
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
