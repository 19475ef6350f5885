{
  pkgs,
  build,
  sources,
  locks,
  apis,
  ...
}:
service:
let
  jdk = if service.toolchain == null then pkgs.jdk else service.toolchain;
  libraries = locks.ofService service ++ apis.ofService service;

  classes = map (
    source:
    build.compile {
      inherit (source) name;
      language = "java";
      toolchain = jdk;
      sources = [ source ];
      debugInfo = false;
      trimPaths = true;
    }
  ) (sources.ofService service);
  jre = service.runtime or pkgs.jre-headless;
in
{
  paths = [
    jre
    classes
    libraries
  ];
  command = "${jre}/bin/java -cp ${builtins.concatStringsSep ":" (classes ++ libraries)} Main";
  env.JAVA_TOOL_OPTIONS = "-Xmx${toString ((service.resources.memory or 512) * 3 / 4)}m";
}
