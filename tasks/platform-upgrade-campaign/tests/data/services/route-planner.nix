{ config, plat, ... }:
{
  owner = "logistics";
  resources = {
    cpu = 400;
    memory = plat.gigabytes 8;
  };
  env.SOLVER_MEMORY_MB = config.resources.memory / 2;
  jobs.plan = {
    command = [
      "planner"
      "tomorrow"
    ];
    hour = 22;
  };
}
