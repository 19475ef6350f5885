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
      run.stopTimeout = lib.mkDefault 120;
      run.restart = lib.mkDefault "failure";
      labels.class = lib.mkDefault "worker";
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

        heap = units.option lib.types.int (config.resources.memory * 75 / 100);
        properties = units.option (lib.types.attrsOf lib.types.str) { };
      };
      config = {
        resources.memory = lib.mkDefault 1024;
        env.JAVA_OPTS = toString (
          [ "-Xmx${toString config.jvm.heap}m" ]
          ++ lib.mapAttrsToList (key: value: "-D${key}=${value}") config.jvm.properties
        );
      };
    };
}
