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

  classes = build.compile {
    name = "${service.name}-classes";
    language = "java";
    toolchain = jdk;
    sources = [ (sources.ofService service) ] ++ sources.workspace service;
    inherit libraries;
    trimPaths = true;
  };

  jar = build.link {
    name = "${service.name}-class-path";
    paths = [ classes ] ++ libraries;
  };
in
{
  paths = [
    jar
    pkgs.jre
  ]
  ++ service.data;
  command = "${pkgs.jre}/bin/java -cp '${jar}/*' Main";
  env.JAVA_TOOL_OPTIONS = "-Xmx${toString ((service.resources.memory or 512) * 3 / 4)}m";
}
