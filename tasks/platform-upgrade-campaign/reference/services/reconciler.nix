{ profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.jvm
    profiles.sidecars
  ];

  owner = "payments";
  env.JAVA_HOME = "/opt/jdk";
  sidecars = {
    share = [
      "JAVA_HOME"
      "JAVA_OPTS"
    ];
    run.profiler.memory = 153;
  };
}
