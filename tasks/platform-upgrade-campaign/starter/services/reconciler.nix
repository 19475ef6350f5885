{ profiles, ... }:
{
  imports = [
    profiles.jvm
    profiles.sidecars
  ];

  owner = "payments";
  env.JAVA_HOME = "/opt/jdk";
  sidecars = {
    share = [ "JAVA" ];
    run.profiler.percent = 15;
  };
}
