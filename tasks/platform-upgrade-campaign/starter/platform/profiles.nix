{
  web =
    { lib, plat, ... }:
    {
      http.port = lib.mkDefault (plat.port 80);
      health.path = lib.mkDefault "/healthz";
      resources.openFiles = 8192;
    };

  worker =
    { lib, ... }:
    {
      run.stopTimeout = "2m";
      run.restart = lib.mkDefault "on-failure";
      labels.class = lib.mkOverride 90 "worker";
    };

  jvm =
    {
      config,
      lib,
      units,
      ...
    }:
    {
      options.jvm = {
        heapPercent = units.option (lib.types.ints.between 10 90) (
          if config.resources.memory > 2147483648 then 50 else 75
        );
        heap = units.size (config.resources.memory * config.jvm.heapPercent / 100);
        properties = units.option (lib.types.attrsOf lib.types.str) { };
      };
      config = {
        resources.memory = lib.mkDefault "1Gi";
        env.JAVA_OPTS = toString (
          [ "-Xmx${toString (config.jvm.heap / 1048576)}m" ]
          ++ lib.mapAttrsToList (key: value: "-D${key}=${value}") config.jvm.properties
        );
      };
    };
}
