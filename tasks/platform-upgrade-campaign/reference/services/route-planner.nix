{ config, plat, ... }:
import ../with-v4.nix {
  owner = "logistics";
  resources = {
    milliCpu = 4000;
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
