{ config, plat, ... }:
{
  owner = "logistics";
  resources = {
    milliCpu = 4000;
    memory = plat.gigabytes 8;
  };
  env.SOLVER_MEMORY_MB = 4096;
  jobs.plan = {
    command = [
      "planner"
      "tomorrow"
    ];
    hour = 22;
    clock = "site";
  };
}
